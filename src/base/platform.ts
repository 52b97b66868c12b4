/** Node's own modules, asked for in a way that bundlers for the browser do not see. */
export const builtin: typeof process.getBuiltinModule | undefined =
  typeof process === 'object' ? process.getBuiltinModule : undefined;

/** Lets timers, input and painting have their turn. Unlike a timer, a hidden tab does not slow it. */
export function yieldToEvents(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === 'function') return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
