// Names of medicines, whatever the language's spelling.
import type { DrugEntry } from '../../model/finding.ts';
import { DRUG_NAMES, DRUG_STEMS, NOT_DRUGS } from '../knowledge/drug-names.ts';
import { unitOf } from '../knowledge/units.ts';
import type { Fact } from './facts.ts';
import { isCue, tagOf, type Term } from './terms.ts';
import { tokenize } from './tokens.ts';

const SPELLINGS: Record<string, string> = {
  ph: 'f',
  qu: 'c',
  k: 'c',
  y: 'i',
  z: 's',
  h: '',
  nf: 'mf',
  mph: 'mf',
  nm: 'm',
  ñ: 'n',
};
const MAX_WORD_LENGTH = 40;
const MAX_NAME_TERMS = 4;

/** What "amoxicillin" and "amoxicilina" have in common. It serves for other cognates too. */
export function skeleton(word: string): string {
  return word
    .slice(0, MAX_WORD_LENGTH)
    .replace(/mph|ph|qu|nf|nm|[kyzhñ]/g, (letters) => SPELLINGS[letters])
    .replace(/(.)\1/g, '$1')
    .replace(/^es(?=[cpt])/, 's')
    .replace(/(?<=...)(um|[aeo]s?)$/, '');
}

const STEM = new RegExp(
  `^(?:.{2,}(?:${DRUG_STEMS.split(/\s+/).filter(Boolean).map(skeleton).join('|')})|cef.{4,})$`,
);
const ORDINARY = new Set(NOT_DRUGS.split(/\s+/).map(skeleton));

function nameKey(name: string): string {
  return tokenize(name)
    .flatMap(({ shape, text }) => (shape === 'mark' ? [] : skeleton(text)))
    .join(' ');
}

export class Drugs {
  private readonly values = new Map<string, string>();
  /** The names on the user's list, which win over ordinary words. */
  private readonly own = new Set<string>();
  private readonly beginnings = new Set<string>();

  constructor(own: readonly DrugEntry[] = []) {
    for (const entry of DRUG_NAMES.split(/[\n;]/)) this.add(entry.split(','));
    for (const entry of own) for (const key of this.add([entry].flat())) this.own.add(key);
  }

  private add(names: string[]): string[] {
    const keys = names.map(nameKey).filter(Boolean);
    // "Metformin HCl" is metformin, but "insulin icodec" is not just insulin.
    const heads = keys.map((key) => key.split(' ')[0]).filter((head) => head !== 'insulin');
    const value = [...keys, ...heads].map((key) => this.values.get(key)).find(Boolean) ?? keys[0];
    for (const key of keys) {
      this.values.set(key, value);
      if (key.includes(' ')) this.beginnings.add(key.slice(0, key.indexOf(' ')));
    }
    return keys;
  }

  isListed(key: string): boolean {
    return this.values.has(key);
  }

  /** `keys` holds each term's skeleton. Marks the terms of each name with a `drug` tag. */
  read(terms: Term[], keys: string[]): Fact[] {
    const facts: Fact[] = [];
    for (let at = 0; at < terms.length; at++) {
      const term = terms[at];
      if (term.shape !== 'word' || term.used) continue;
      let length = this.beginnings.has(keys[at]) ? Math.min(MAX_NAME_TERMS, terms.length - at) : 1;
      while (length > 1 && !this.values.has(keys.slice(at, at + length).join(' '))) length--;
      const key = length > 1 ? keys.slice(at, at + length).join(' ') : keys[at];
      if (length === 1 && term.tags.length > 0 && !this.own.has(key)) continue;
      const listed = this.values.get(key);
      const isNamed =
        listed !== undefined || (key.length > 6 && STEM.test(key) && !ORDINARY.has(key));
      if (!isNamed && !(key.length > 4 && isDosed(terms, at))) continue;
      const value = listed ?? key;
      const { end } = terms[at + length - 1];
      facts.push({
        type: 'drug',
        value,
        strength: isNamed ? 'firm' : 'plain',
        start: term.start,
        end,
        at,
      });
      for (const part of terms.slice(at, at + length)) {
        if (isNamed)
          Object.assign(part, { tags: [{ type: 'drug', value, faint: false }], used: true });
      }
      at += length - 1;
    }
    return facts;
  }
}

/** An unknown word in the place of a name: "Xyz 25 mg" or "25 mg de Xyz". */
function isDosed(terms: Term[], at: number): boolean {
  const isDose = (term: Term | undefined): boolean => {
    const unit = tagOf(term, 'unit')?.value;
    return (
      unit === 'unit' || (unitOf(unit)?.dimension === 'mass' && unit?.startsWith('m') === true)
    );
  };
  return (
    (terms[at + 1]?.number !== undefined && isDose(terms[at + 2])) ||
    (isCue(terms[at - 1], 'of') && isDose(terms[at - 2]))
  );
}
