// Each denial once ("no tome ningún" is one), with the terms that it governs.
import type { Negation } from './facts.ts';
import { has, isContent, isCue, tagOf, type Term } from './terms.ts';

const MAX_SCOPE = 24;
const FREE_OF = new Set(['symptom', 'thing', 'substance', 'remedy', 'drug']);

function isAlternative(term: Term): boolean {
  return isCue(term, 'or') || has(term, 'negation', 'nor');
}

/** To the end of the clause, and on through a list that ends in "or" or "ni". */
function scopeEnd(terms: Term[], at: number): number {
  let end = at + 1;
  let isOpen = true;
  const isBrief = has(terms[at], 'negation', 'without');
  for (let i = at + 1; i < at + MAX_SCOPE && terms[i]?.sentence === terms[at].sentence; i++) {
    const term = terms[i];
    if (tagOf(term, 'break') || has(term, 'negation', 'not')) break;
    const startsClause =
      isCue(term, 'and') && (tagOf(terms[i + 1], 'action') ?? tagOf(terms[i + 1], 'light'));
    if (startsClause) break;
    // "Sin" governs one word, or a list of them.
    if (isBrief && i > at + 1 && isContent(terms[i - 1]) && !isContent(term)) isOpen = false;
    if (term.text === ',') isOpen = false;
    else if (isAlternative(term)) isOpen = true;
    if (isOpen) end = i + 1;
  }
  return end;
}

export function readNegations(terms: Term[]): Negation[] {
  const negations: Negation[] = [];
  let last: Negation | undefined;
  terms.forEach((term, at) => {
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
        at: at - 2,
        scopeEnd: at,
      });
    }
    const tag = tagOf(term, 'negation');
    if (!tag) return;
    const { value } = tag;
    const isGoverned = last !== undefined && at < last.scopeEnd;
    // "Nunca" and "nadie" repeat the "no" before them.
    if (value === 'none' && isGoverned) return;
    const next = terms[at + 1];
    // "No, thank you", "No. 5" and "…, ¿no?" deny nothing that is said.
    const isAside =
      term.text === 'no' && (!next || next.shape === 'mark') && terms[at - 1]?.shape !== 'word';
    const isFaint =
      tag.faint ||
      isAside ||
      has(terms[at - 1], 'negative', 'until') ||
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
      scopeEnd: scopeEnd(terms, at),
    };
    negations.push(negation);
    if (!isFaint) last = negation;
  });
  return negations;
}
