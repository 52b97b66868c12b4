// Small words that change an instruction: "must" for "may", "and" for "or", and what follows "instead of".
import { isStated, type Fact, type Reading } from '../reading/facts.ts';
import { has, isCue, tagOf, type Term } from '../reading/terms.ts';
import { MAX_CANDIDATES, SIDES, type FactComparison } from './sides.ts';

/** A "must" or "may" that is sure and not denied: "must not" and "may not" both forbid. */
function forceIn({ terms, negations }: Reading, value: string): Term | undefined {
  return terms.find(
    (term) =>
      term.tags.some((tag) => tag.type === 'modal' && tag.value === value && !tag.faint) &&
      !negations.slice(0, MAX_CANDIDATES).some(({ at }) => terms[at].clause === term.clause),
  );
}

export function compareForce(comparison: FactComparison): void {
  const { readings } = comparison;
  if (!readings[0].isClinical) return;
  const mentions = (side: number, value: string): boolean =>
    readings[side].terms.some((term) => has(term, 'modal', value));
  for (const [from, to] of [
    ['must', 'may'],
    ['may', 'must'],
  ]) {
    const a = forceIn(readings[0], from);
    const b = a && forceIn(readings[1], to);
    if (!a || !b || mentions(1, from) || (from === 'may' && mentions(0, to))) continue;
    // The source may have the other word too, further off.
    const distance = ({ start }: Term): number =>
      Math.abs(start / readings[0].text.length - b.start / readings[1].text.length);
    if (
      !readings[0].terms.some(
        (term) => has(term, 'modal', to) && distance(term) < distance(a) + 0.1,
      )
    )
      comparison.changed('action', 'critical', a, b, 'One is an order, and the other a choice.');
  }
}

/** In terms. */
const MAX_LINK_GAP = 8;

/** The first "and" or "or" that stands between two signs, outside any denial. */
function linkOfSigns({ terms, concepts, negations }: Reading, cue: string): Term | undefined {
  const signs = concepts
    .filter((fact) => fact.type === 'symptom' && isStated(fact))
    .slice(0, MAX_CANDIDATES);
  const linkOf = (a: Fact, b: Fact | undefined): Term | undefined =>
    b &&
    b.at - a.at <= MAX_LINK_GAP &&
    terms[a.at].sentence === terms[b.at].sentence &&
    !negations.some(({ scope }) => scope.includes(a.at))
      ? terms.slice(a.at + 1, b.at).find((term) => isCue(term, cue))
      : undefined;
  return signs.map((sign, index) => linkOf(sign, signs[index + 1])).find(Boolean);
}

/** "If you have pain or fever" became "if you have pain and fever", so that one alone is let pass. */
export function compareLinks(comparison: FactComparison): void {
  const { readings } = comparison;
  if (!readings.every(({ terms }) => terms.some((term) => has(term, 'condition', 'if')))) return;
  const hasOr = readings.map(
    ({ terms }) => terms.filter((term) => isCue(term, 'or') && !term.used).length,
  );
  const links = hasOr[0] > hasOr[1] ? ['or', 'and'] : ['and', 'or'];
  const [a, b] = SIDES.map((side) => linkOfSigns(readings[side], links[side]));
  if (
    !a ||
    !b ||
    hasOr[0] === hasOr[1] ||
    linkOfSigns(readings[0], links[1]) ||
    linkOfSigns(readings[1], links[0])
  )
    return;
  // "Any of these" is "or", however they are listed.
  if (
    readings.some(({ terms }) =>
      terms.some((term) => isCue(term, 'any') || tagOf(term, 'negation')?.value === 'nor'),
    )
  )
    return;
  const severity = links[0] === 'or' ? comparison.wordingSeverity : 'warning';
  comparison.changed(
    'limit',
    severity,
    a,
    b,
    'On one side either sign is enough, and on the other both are needed.',
  );
}

/** In terms. */
const MAX_REPLACED_GAP = 4;

/** In "change from B to A" and "change to A from B", the medicines [A, B]. */
function changeIn({ terms, concepts }: Reading): Fact[] | undefined {
  const change = concepts.find(({ value }) => value === 'change');
  const drugs = concepts.filter((fact) => fact.type === 'drug' && isStated(fact));
  // "Substitute A for B" is written both ways round.
  if (!change || isCue(terms[change.at], 'either-way') || drugs.length !== 2) return undefined;
  const between = terms.slice(drugs[0].at + 1, drugs[1].at);
  if (
    between.length > MAX_REPLACED_GAP ||
    between.some((term) => isCue(term, 'and') || isCue(term, 'or'))
  )
    return undefined;
  return between.some((term) => isCue(term, 'from')) ? drugs : drugs.toReversed();
}

/** In "A instead of B", the medicines or sides [A, B]. */
function replacementIn(reading: Reading): Fact[] | undefined {
  const { terms, concepts, negations, language } = reading;
  // After "do not" or "stop", "instead" brings in what is to be used.
  if (negations.some(isStated) || concepts.some(({ value }) => value === 'stop')) return undefined;
  const link = concepts.find((fact) => fact.value === 'instead' && isStated(fact));
  if (!link) return changeIn(reading);
  const step = language.deniesBackwards ? -1 : 1;
  const choices = concepts.filter(
    ({ type, at }) =>
      (type === 'drug' || type === 'side') && terms[at].sentence === terms[link.at].sentence,
  );
  for (let gap = 1; gap <= MAX_REPLACED_GAP; gap++) {
    const at = link.at + step * gap;
    const replaced = choices.find((fact) => fact.at === at);
    const kept = choices.find(
      ({ type, value }) => type === replaced?.type && value !== replaced.value,
    );
    if (replaced) return kept && [kept, replaced];
    if (!terms[at] || terms[at].text === ',' || tagOf(terms[at], 'action')) break;
  }
  return undefined;
}

export function compareReplacements(comparison: FactComparison): void {
  const from = replacementIn(comparison.readings[0]);
  const to = from && replacementIn(comparison.readings[1]);
  if (!from || !to || from[0].value !== to[1].value || from[1].value !== to[0].value) return;
  const kind = from[0].type === 'drug' ? 'drug' : 'side';
  comparison.changed(kind, 'critical', from[0], to[0], 'The two have changed places.');
}
