// What a chatbot says instead of a translation, or before one.
import { tagOf } from '../reading/terms.ts';
import type { FactComparison } from './sides.ts';

/** Gives whether the text is a refusal, which has no facts to compare. */
export function reportChatter(comparison: FactComparison): boolean {
  const [source, translation] = comparison.readings;
  const said = translation.terms.filter((term) => tagOf(term, 'chatter'));
  if (said.length === 0 || source.terms.some((term) => tagOf(term, 'chatter'))) return false;
  const refusal = said.find((term) => tagOf(term, 'chatter')?.value === 'refusal');
  const quote = comparison.quote(1, refusal ?? said[0]);
  const what = refusal ? 'refusal instead of a translation' : 'remark beside the translation';
  const severity = refusal ? 'critical' : 'warning';
  comparison.add(
    'omission',
    severity,
    `${quote} looks like a chatbot’s ${what}.`,
    [],
    [refusal ?? said[0]],
  );
  return refusal !== undefined;
}
