// The meaning model's verdicts, for whoever has texts and no test bed.
import { THRESHOLD } from './generated/manifest.ts';
import { measureRows, type EncoderWork, type Row } from './measure-rows.ts';
import { SHIPPED_MODEL } from './shipped.ts';
import { unpackVerdict, type Verdict } from './verdict.ts';

/** The probability from which a word is worth showing, chosen on held-out data. */
export const MEANING_THRESHOLD: number = THRESHOLD;

/**
 * Works in the pool, with progress and the cache. `language` is the outputs', without region or
 * script; ask `knowsLanguage` of both languages first.
 */
export async function judgeMeaning(
  rows: readonly Row[],
  language: string | undefined,
  options: EncoderWork = {},
): Promise<Verdict[]> {
  const [results] = await measureRows(
    SHIPPED_MODEL,
    [{ kind: 'meaning', language }],
    rows,
    options,
  );
  return results.map(unpackVerdict);
}
