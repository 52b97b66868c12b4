// Each denial once ("no tome ningún" is one), with the terms that it governs.
import type { Grammar } from '../../language/clinical-language.ts';
import { governedBy, neighbours } from './concepts.ts';
import type { Negation } from './facts.ts';
import type { Tag } from './phrases.ts';
import { has, isContent, isCue, means, tagOf, type Term } from './terms.ts';

const MAX_SCOPE = 24;
const MAX_DOUBLE_GAP = 4;
const ALLOWS: Tag = { type: 'action', value: 'allow', faint: true };
const FREE_OF = new Set(['symptom', 'thing', 'substance', 'remedy', 'drug', 'food']);

function isAlternative(term: Term): boolean {
  return isCue(term, 'or') || has(term, 'negation', 'nor');
}

/** To the end of the clause, and on through a list that ends in "or" or "ni". */
function scopeEnd(terms: Term[], at: number): number {
  let end = at + 1;
  let isOpen = true;
  const isAvoided = has(terms[at], 'negation', 'avoid');
  const isBrief = has(terms[at], 'negation', 'without');
  for (let i = at + 1; i < at + MAX_SCOPE && terms[i]?.sentence === terms[at].sentence; i++) {
    const term = terms[i];
    if (
      tagOf(term, 'break') ||
      has(term, 'negation', 'not') ||
      (isAvoided && has(term, 'negation', 'avoid'))
    )
      break;
    const startsClause =
      i > at + 1 &&
      isCue(term, 'and') &&
      (tagOf(terms[i + 1], 'action') ?? tagOf(terms[i + 1], 'light'));
    if (startsClause) break;
    // "Sin" governs one word, or a list of them.
    if (isBrief && i > at + 1 && isContent(terms[i - 1]) && !isContent(term)) isOpen = false;
    if (term.text === ',') isOpen &&= isAvoided && !isCue(terms[i + 1], 'person');
    else if (isAlternative(term) || (isAvoided && isCue(term, 'and'))) isOpen = true;
    if (isOpen) end = i + 1;
  }
  return end;
}

function isState(term: Term | undefined): boolean {
  return tagOf(term, 'state')?.faint === false || tagOf(term, 'symptom')?.faint === false;
}

function range(from: number, end: number): number[] {
  return Array.from({ length: Math.max(0, end - from) }, (_, step) => from + step);
}

/** Back to the start of the clause, and the next word where the denial stands before its verb. */
function scopeBefore(terms: Term[], at: number): number[] {
  const scope = isCue(terms[at], 'denies-next') && terms[at + 1] ? [at + 1] : [];
  for (let i = at - 1; i > at - MAX_SCOPE && terms[i]?.sentence === terms[at].sentence; i--) {
    if (tagOf(terms[i], 'break') || (tagOf(terms[i], 'negation') && i < at - 1)) break;
    if (has(terms[at], 'negation', 'without') && scope.some((one) => isContent(terms[one]))) break;
    scope.push(i);
  }
  return scope;
}

/** "Ne" denies only with a second word: "ne … pas", but not "ne … que". */
function isUnfinished(terms: Term[], at: number): boolean {
  if (!isCue(terms[at], 'half-denial')) return false;
  return !terms
    .slice(at + 1, at + 7)
    .some((term) => tagOf(term, 'negation') || isCue(term, 'ends-denial'));
}

function forbids(term: Term): boolean {
  return isCue(term, 'bans') || means(term, 'forbid', 'avoid');
}

/** "It is not forbidden" and "there is no need to avoid it" allow, and deny nothing. */
export function cancelDoubleDenials(terms: Term[], grammar: Grammar): void {
  terms.forEach((term, at) => {
    if (!has(term, 'negation', 'not') || forbids(term)) return;
    if (tagOf(term, 'negation')?.faint && !isCue(term, 'denies-state')) return;
    const governed = governedBy(terms, at, grammar, MAX_DOUBLE_GAP);
    const isBetween = (one: Term): boolean =>
      (one.shape === 'word' && !isContent(one) && !tagOf(one, 'cue')) ||
      has(one, 'negation', 'none');
    const second = governed.find((one) => forbids(one) || !isBetween(one));
    if (!second || !forbids(second)) return;
    for (const one of [term, ...governed.slice(0, governed.indexOf(second) + 1)])
      if (tagOf(one, 'negation') ?? forbids(one))
        one.tags = [...one.tags.filter(({ type }) => !type.startsWith('negati')), ALLOWS];
  });
}

export function readNegations(terms: Term[], { deniesBackwards }: Grammar): Negation[] {
  const negations: Negation[] = [];
  let last: Negation | undefined;
  terms.forEach((term, at) => {
    if (term.tags.length === 0) return;
    if (
      has(term, 'negative', 'free') &&
      terms[at - 1]?.tags.some(({ type }) => FREE_OF.has(type))
    ) {
      const { start } = terms[at - 1];
      // "Sugar-free" governs the word before it.
      negations.push({
        type: 'negation',
        value: 'without',
        strength: 'firm',
        start,
        end: term.end,
        at,
        scope: [at - 1],
      });
    }
    const tag = tagOf(term, 'negation');
    // One word may be both "without" and the "to" of "ten to eight".
    if (!tag || (term.used && isCue(term, 'short-by'))) return;
    // One word may be both "without" and the "under" of "under a year".
    if (
      tag.faint &&
      tagOf(term, 'limit') &&
      (terms[at + 1]?.number ?? tagOf(terms[at + 1], 'unit'))
    )
      return;
    const { value } = tag;
    const isGoverned = last !== undefined && last.scope.includes(at);
    // "Nunca" and "nadie" repeat the "no" before them.
    if ((value === 'none' || isCue(term, 'ends-denial')) && isGoverned) return;
    const isAnnounced = (step: number): boolean =>
      terms[at + step]?.clause === term.clause && has(terms[at + step], 'negation', 'not');
    if (value === 'none' && isCue(term, 'concord') && [1, 2, 3, 4, 5].some(isAnnounced)) return;
    const next = terms[at + 1];
    // "No, thank you", "No. 5" and "…, ¿no?" deny nothing that is said.
    const isNumbering = term.raw === 'No' && next?.text === '.';
    const isLast = !next || next.shape === 'mark';
    const isAside =
      isLast &&
      (isCue(term, 'asks') || (isCue(term, 'answers') && terms[at - 1]?.shape !== 'word'));
    const isFaint =
      (tag.faint && !(isCue(term, 'denies-state') && isState(next))) ||
      isCue(terms[at + 2], 'whether') ||
      isAside ||
      isNumbering ||
      isUnfinished(terms, at) ||
      neighbours(terms, at, -1, 4).some((one) => isCue(one, 'idle-denial')) ||
      (!deniesBackwards && has(terms[at - 1], 'negative', 'until')) ||
      ((value === 'nor' || (value === 'none' && terms[at - 1]?.text === ',')) &&
        last !== undefined &&
        terms[last.at].sentence === term.sentence);
    if (value === 'nor' && isGoverned) return;
    const { start, end } = term;
    const negation: Negation = {
      type: 'negation',
      value,
      strength: isFaint ? 'faint' : 'firm',
      start,
      end,
      at,
      scope: deniesBackwards ? scopeBefore(terms, at) : range(at + 1, scopeEnd(terms, at)),
    };
    // "No problem" denies nothing of what it allows.
    if (has(term, 'action', 'allow')) negation.scope = [];
    negations.push(negation);
    if (!isFaint) last = negation;
  });
  return negations;
}
