import type { InputFile } from '../../model/draft.ts';

/**
 * A corrected file, as UTF-8. A byte-order mark tells Excel and Word so, where the file had one or
 * was in another encoding.
 */
export function encodeText(text: string, { bytes }: InputFile): Uint8Array {
  const needsMark = /^\ufeff|\ufffd|\0/.test(
    new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes),
  );
  return new TextEncoder().encode((needsMark ? '\ufeff' : '') + text);
}
