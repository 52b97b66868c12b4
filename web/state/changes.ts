// All shared state announces its changes here, and every view listens.

const listeners = new Set<() => void>();

export function changed(): void {
  for (const listener of listeners) listener();
}

/** Gives a function that stops listening. */
export function onChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
