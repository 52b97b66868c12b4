// Two facts that have changed places, where the words around them have not: "15 compressions for every
// 2 breaths", or "the patch on the right eye; the drops in the left".
import { governedBy } from '../reading/concepts.ts';
import { isStated, type Fact, type Reading } from '../reading/facts.ts';
import { isAndOr, isContent, isCue, tagOf, type Term } from '../reading/terms.ts';
import { meet, type Anchors } from './anchors.ts';
import { SIDES, type FactComparison } from './sides.ts';

/** In terms, from a fact to a word that tells what it belongs to. */
const REACH = { samePart: 3, ownPart: 8 };

/** Words of grammar that make more than a list of two things. */
const PARTING = new Set(['limit', 'daypart', 'break', 'negation', 'light']);
/** "And also to the" may join two items of a list. More words for each link make another clause. */
const MOST_JOINING = 3;

/** Numbers the stretches between "and", "or", "then" and full stops. */
export function stretchesOf({ terms }: Reading): number[] {
  let stretch = 0;
  return terms.map((term, at) => {
    const joins = isAndOr(term) || tagOf(term, 'break');
    if ((joins && !term.used) || term.sentence !== terms[at - 1]?.sentence) stretch++;
    return stretch;
  });
}

/** Numbers the stretches between "and" and full stops, so that each keeps its condition. */
function statementsOf({ terms }: Reading): number[] {
  let links = 0;
  return terms.map((term) => term.sentence + (isCue(term, 'and') && !term.used ? ++links : links));
}

function clausesOf(reading: Reading): number[] {
  return stretchesOf(reading).map((stretch, at) => stretch + reading.terms[at].clause);
}

/** Numbers the phrases, which a word such as "with" or "for" ends, but not "of" or "the". */
function phrasesOf({ terms }: Reading): number[] {
  let phrase = 0;
  return terms.map((term) => {
    const binds = term.used || ['of', 'the', 'article'].some((cue) => isCue(term, cue));
    return isContent(term) || binds ? phrase : ++phrase;
  });
}

/** The items of a list share what is said of them, in any order. */
function areListed({ terms }: Reading, [a, b]: readonly Fact[]): boolean {
  const [start, end] = [Math.min(a.end, b.end), Math.max(a.start, b.start)];
  const between = terms
    .slice(Math.min(a.at, b.at), Math.max(a.at, b.at))
    .filter((term) => term.start >= start && term.end <= end);
  const isLink = (term: Term): boolean => term.text === ',' || isAndOr(term);
  const isItem = (term: Term): boolean =>
    !!tagOf(term, a.type) ||
    (!isContent(term) && !term.tags.some(({ type, faint }) => PARTING.has(type) && !faint));
  const links = between.filter(isLink).length;
  const joining = between.filter((term) => !isLink(term) && !isContent(term)).length;
  return (
    links > 0 &&
    joining <= MOST_JOINING * links &&
    between.every((term) => isLink(term) || isItem(term))
  );
}

/** For each shared word that keeps to one of two facts, which. */
function companyOf(reading: Reading, anchors: Anchors, pair: readonly Fact[]): Map<string, number> {
  const { terms } = reading;
  const [first, second] = pair.map(({ at }) => at);
  let parts = statementsOf(reading);
  for (const finer of [clausesOf, phrasesOf])
    if (parts[first] === parts[second]) parts = finer(reading);
  const isApart = parts[first] !== parts[second];
  const reach = isApart ? REACH.ownPart : REACH.samePart;
  const company = new Map<string, number>();
  pair.forEach((fact, index) => {
    const rival = pair[1 - index];
    for (let at = Math.max(0, fact.at - reach); at <= fact.at + reach && at < terms.length; at++) {
      const isNearer = Math.abs(at - fact.at) < Math.abs(at - rival.at);
      if (at === fact.at || parts[at] !== parts[fact.at] || !(isApart || isNearer)) continue;
      for (const anchor of anchors[at])
        if (anchor !== fact.value && anchor !== rival.value)
          company.set(anchor, (company.get(anchor) ?? index) === index ? index : -1);
    }
  });
  return company;
}

/**
 * `pairs` holds the same two facts for each side. `keepsOrder` is for two that a translator has no
 * cause to turn round, so that no shared word is needed to show the change.
 */
export function haveCrossed(
  { readings, anchors }: FactComparison,
  pairs: readonly (readonly Fact[])[],
  keepsOrder: boolean,
): boolean {
  const [from, to] = pairs.map(([a, b]) => Math.sign(b.at - a.at));
  if (from * to >= 0 || !pairs.flat().every(isStated)) return false;
  if (SIDES.some((side) => areListed(readings[side], pairs[side]))) return false;
  const [source, translation] = SIDES.map((side) =>
    companyOf(readings[side], anchors[side], pairs[side]),
  );
  let [kept, moved] = [0, 0];
  for (const [anchor, owner] of source) {
    const there = translation.get(anchor) ?? -1;
    if (owner < 0 || there < 0) continue;
    if (owner === there) kept++;
    else moved++;
  }
  return moved > 2 * kept || (keepsOrder && kept === 0);
}

/** Whether the verb of each side has the same listed thing for its object. */
export function actOnOneThing(
  { readings, anchors }: FactComparison,
  verbs: readonly Fact[],
): boolean {
  const [from, to] = SIDES.map((side) => {
    const { terms, language } = readings[side];
    const { at } = verbs[side];
    const object = governedBy(terms, at, language, REACH.samePart).find(isContent);
    return object && !tagOf(object, 'action') ? anchors[side][terms.indexOf(object)] : [];
  });
  return verbs.every(({ type }) => type === 'action') && meet(from, to);
}
