// What the metrics ask of the clinical word lists, through src/language/lexicon.ts.
import type { WorkOptions } from '../engine/progress.ts';
import { Runner } from '../engine/runner.ts';
import { packLists, type PackedLists } from '../wasm/sequences.ts';
import { CLINICAL, MS_PER_CHARACTER } from './pool.ts';
import { Reader } from './reading/reader.ts';
import { fold } from './reading/tokens.ts';

const SYNONYM_TYPES = new Set(['symptom', 'site', 'unit', 'remedy', 'thing', 'action', 'state']);

/** The meanings of a Spanish word. Words that share one are synonyms. */
export function spanishMeanings(): (word: string) => string[] {
  const { phrases } = new Reader('es');
  return (word) => {
    const { tags } = phrases.match([phrases.keysOf(fold(word))], 0);
    const values = tags
      .filter(({ type, faint }) => !faint && SYNONYM_TYPES.has(type))
      .map(({ value }) => value);
    // "Cefalea" is pain and head, and a synonym of neither.
    return values.length > 0 ? [[...new Set(values)].join(' ')] : [];
  };
}

/** For each reference and the output that follows it in `texts`, the four counts of `agreementOf`. */
export async function countFacts(
  texts: string[],
  tag: string | undefined,
  options: WorkOptions,
): Promise<PackedLists> {
  const characters = texts.reduce((sum, { length }) => sum + length, 0);
  const runner = new Runner(CLINICAL, options, characters * MS_PER_CHARACTER);
  return packLists(await runner.run('countAgreement', tag, texts), 0);
}
