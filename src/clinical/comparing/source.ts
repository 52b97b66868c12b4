// Wording of the source that is known to be misread, whatever the translation made of it.
import { unitOf } from '../knowledge/units.ts';
import type { Reading } from '../reading/facts.ts';
import { tagOf, type Term } from '../reading/terms.ts';
import type { FactComparison } from './sides.ts';

const ADVICE: Record<string, string> = {
  hold: 'can be taken for “keep taking”. Write “stop” or “do not take”.',
  daily: 'is easily misread as four times a day, or as an eye. Write it in words.',
  'other-day': 'is easily misread as daily or four times a day. Write “every other day”.',
  unit: 'is easily misread as a digit or as IV. Write “units” in full.',
  cc: 'is easily misread as units. Write “mL”.',
  microgram: 'is easily misread as mg. Write “mcg”.',
  bedtime: 'can mean bedtime or half strength. Write it in words.',
  discharge: 'can mean discharge or discontinue. Write it in full.',
  morphine: 'confuses morphine with magnesium. Write the name in full.',
  'under-skin': 'is easily misread as “under the tongue” or “every”. Write “under the skin”.',
  twice: 'can be read as two different frequencies. Say how many times, and in how long.',
  eye: 'is easily confused with the other eye or an ear. Write it in words.',
};

/** Short forms that are also ordinary words or initials count only beside a number. */
const AFTER_NUMBER = new Set(['unit', 'cc', 'microgram']);

function numeralAdvice({ terms, notation }: Reading, at: number): string | undefined {
  const { shape, text, number } = terms[at];
  if (shape !== 'numeral') return undefined;
  const unit = tagOf(terms[at + 1], 'unit')?.value;
  const isDose = unit === 'unit' || ['mass', 'volume'].includes(unitOf(unit)?.dimension ?? '');
  if (!isDose) return undefined;
  if (/^[.,]/.test(text))
    return 'is read ten times too large if the point is missed. Put a 0 before it.';
  if (/^\d+[.,]00?$/.test(text))
    return 'is read ten times too large if the point is missed. Drop the last 0.';
  if (number?.other === undefined || notation.decimal) return undefined;
  return 'is ambiguous: the mark can be decimal or thousands. Give the source’s locale.';
}

export function inspectSource(comparison: FactComparison): void {
  const [source] = comparison.readings;
  const { terms, concepts, isClinical } = source;
  const stops = new Set(
    concepts
      .filter(({ value, strength }) => value === 'stop' && strength === 'firm')
      .map(({ at }) => at),
  );
  const wordAdvice = (term: Term, at: number): string | undefined => {
    const risk = tagOf(term, 'risky')?.value;
    if (!risk) return undefined;
    const applies =
      risk === 'hold'
        ? stops.has(at)
        : AFTER_NUMBER.has(risk)
          ? terms[at - 1]?.shape === 'numeral'
          : isClinical || source.measures.length > 0;
    return applies ? ADVICE[risk] : undefined;
  };
  terms.forEach((term, at) => {
    const ofNumeral = numeralAdvice(source, at);
    const advice = ofNumeral ?? wordAdvice(term, at);
    if (!advice) return;
    const span = { start: term.start, end: terms[ofNumeral ? at + 1 : at].end };
    comparison.add(
      'source',
      'warning',
      `In the source, ${comparison.quote(0, span)} ${advice}`,
      [span],
      [],
    );
  });
}
