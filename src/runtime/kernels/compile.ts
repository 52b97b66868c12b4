import { CotejoError, messageOf } from '../../base/errors.ts';
import { rememberSuccess } from '../../base/memo.ts';

const compiled = new Map<string, Promise<WebAssembly.Module>>();

/** Compiles an embedded module once. Workers are sent the result, so they carry no copy. */
export function compileEmbedded(base64: string): Promise<WebAssembly.Module> {
  return rememberSuccess(compiled, base64, async () => {
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
    try {
      return await WebAssembly.compile(bytes);
    } catch (cause) {
      throw new CotejoError(
        'wasm-blocked',
        "WebAssembly cannot run here. If the site has a Content-Security-Policy, add 'wasm-unsafe-eval' " +
          `to its script-src; otherwise use a browser with WebAssembly SIMD. (${messageOf(cause)})`,
        { cause },
      );
    }
  });
}
