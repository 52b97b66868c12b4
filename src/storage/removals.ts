// Tabs tell each other what they delete, so that none goes on saying "Saved".

let channel: BroadcastChannel | undefined;

/** One for the tab, since a channel does not hear its own messages. */
function shared(): BroadcastChannel | undefined {
  if (globalThis.document) channel ??= new BroadcastChannel('cotejo-removals');
  return channel;
}

/** Without an id, everything was erased. */
export function announceRemoval(id?: string): void {
  shared()?.postMessage({ id });
}

/** Hears what other tabs remove. */
export function onRemoval(listener: (id: string | undefined) => void): void {
  shared()?.addEventListener('message', ({ data }: MessageEvent<{ id?: string }>) =>
    listener(data.id),
  );
}
