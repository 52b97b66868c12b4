// Names of medicines, whatever the language's spelling.
import { remember } from '../../base/memo.ts';
import type { Grammar } from '../../language/clinical-language.ts';
import type { DrugEntry } from '../../model/finding.ts';
import { DRUG_NAMES, DRUG_STEMS, NOT_DRUGS } from '../knowledge/drug-names.ts';
import type { Fact, Strength } from './facts.ts';
import { remembered } from './remembered.ts';
import { opensSilently, skeleton, soundOf } from './spelling.ts';
import { isCue, tagOf, type Term } from './terms.ts';
import { fold, scan } from './tokens.ts';

const MAX_NAME_TERMS = 4;
/** In consonants. A shorter sound is too often that of an ordinary word. */
const [POSSIBLE_SOUND, SURE_SOUND] = [4, 6];
const MAX_ENDING = 3;

const STEM = new RegExp(
  `^(?:.{2,}(?:${DRUG_STEMS.split(/\s+/).filter(Boolean).map(skeleton).join('|')})|cef(?!alg|alic).{4,})$`,
);
const ORDINARY = new Set(NOT_DRUGS.split(/\s+/).map(skeleton));

function hasStem(key: string): boolean {
  return key.length > 6 && STEM.test(key) && !ORDINARY.has(key);
}

/** A word of another script in Latin letters: whole, and without what may be an ending or a prefix. */
export function latinForms(word: string, { romanize, morphology }: Grammar): string[] {
  if (!romanize?.(word)) return [];
  const stems = (morphology.lemmas?.(word) ?? [])
    .map((lemma) => lemma.replace('*', ''))
    .filter(({ length }) => length >= word.length - MAX_ENDING);
  return [...new Set([word, ...stems])].map(romanize);
}

function nameKey(name: string): string {
  const words: string[] = [];
  scan(name, (shape, raw, _, read) => {
    if (shape !== 'mark') words.push(skeleton(read || fold(raw)));
  });
  return words.join(' ');
}

export class Drugs {
  private readonly values = new Map<string, string>();
  /** The names on the user's list, which win over ordinary words. */
  private readonly own = new Set<string>();
  private readonly beginnings = new Set<string>();
  private readonly sounds = new Map<string, { value: string; opensSilently: boolean }[]>();

  private readonly mayName = remembered(
    (key) => this.beginnings.has(key) || this.values.has(key) || hasStem(key),
  );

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
    for (const name of names.map((one) => fold(one.trim()))) {
      // Another script may write "ch" as an h, and leave a Latin ending out.
      for (const form of new Set([name, name.replaceAll('ch', 'h'), name.replace(/um$/, '')]))
        remember(this.sounds, soundOf(form), () => []).push({
          value,
          opensSilently: opensSilently(form),
        });
    }
    return keys;
  }

  /** The medicines that a word in another script sounds like, with or without an ending. */
  private soundingLike(word: string, grammar: Grammar): { values: string[]; isSure: boolean } {
    const forms = latinForms(word, grammar);
    const sounds = forms.map(soundOf);
    const known = sounds.filter(
      (sound) => sound.length >= POSSIBLE_SOUND && this.sounds.has(sound),
    );
    // With its article, one name may sound like another.
    const names = known.flatMap((sound) => {
      const alike = this.sounds.get(sound) ?? [];
      // Only its first vowel tells escitalopram from citalopram.
      const opening = opensSilently(forms[sounds.indexOf(sound)]);
      const closer = alike.filter((name) => name.opensSilently === opening);
      return closer.length > 0 ? closer : alike;
    });
    const values = [...new Set(names.map(({ value }) => value))];
    return { values, isSure: values.length === 1 && known[0].length >= SURE_SOUND };
  }

  /** A name in the language's own script: from its lists, or by its sound. */
  private readLocal(terms: Term[], at: number, grammar: Grammar): Fact[] {
    const { start, end, tags, text } = terms[at];
    const tag = tagOf(terms[at], 'drug');
    if (!tag && (tags.length > 0 || !grammar.romanize || text < '\u0370')) return [];
    const { values, isSure } = tag
      ? { values: [this.valueOf(tag.value)], isSure: !tag.faint }
      : this.soundingLike(text, grammar);
    if (values.length === 0) return [];
    const isDosing =
      !tag && values.length === 1 && terms.slice(Math.max(0, at - 4), at + 5).some(isDose);
    const strength: Strength =
      isSure && (tag || isDosing) ? 'firm' : isSure || isDosing ? 'plain' : 'faint';
    terms[at].tags = values.map((value) => ({ type: 'drug', value, faint: !isSure }));
    terms[at].used = isSure;
    return values.map((value) => ({ type: 'drug', value, strength, start, end, at }));
  }

  /** The value of the medicine that has this name. */
  valueOf(name: string): string {
    const key = nameKey(name);
    return this.values.get(key) ?? key;
  }

  /** `keys` holds each term's skeleton. Marks the terms of each name with a `drug` tag. */
  read(terms: Term[], keys: string[], grammar: Grammar): Fact[] {
    const facts: Fact[] = [];
    for (let at = 0; at < terms.length; at++) {
      const term = terms[at];
      if (term.shape !== 'word' || term.used) continue;
      const isOwn = this.own.size > 0 && this.own.has(keys[at]);
      if (!isOwn && (grammar.romanize || tagOf(term, 'drug'))) {
        const local = this.readLocal(terms, at, grammar);
        facts.push(...local);
        if (local.length > 0) continue;
      }
      if (this.own.size === 0 && term.tags.length > 0) continue;
      if (!this.mayName(keys[at]) && !isDosed(terms, at)) continue;
      let length = this.beginnings.has(keys[at]) ? Math.min(MAX_NAME_TERMS, terms.length - at) : 1;
      while (length > 1 && !this.values.has(keys.slice(at, at + length).join(' '))) length--;
      const key = length > 1 ? keys.slice(at, at + length).join(' ') : keys[at];
      if (length === 1 && term.tags.length > 0 && !this.own.has(key)) continue;
      const listed = this.values.get(key);
      const isNamed = listed !== undefined || hasStem(key);
      if (!isNamed && !(key.length > 4 && key < '\u0370' && isDosed(terms, at))) continue;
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

export function isDose(term: Term | undefined): boolean {
  const unit = tagOf(term, 'unit')?.value;
  return unit === 'unit' || unit === 'mg' || unit === 'mcg';
}

/** An unknown word in the place of a name: "Xyz 25 mg" or "25 mg de Xyz". */
function isDosed(terms: Term[], at: number): boolean {
  return (
    (terms[at + 1]?.number !== undefined && isDose(terms[at + 2])) ||
    (isCue(terms[at - 1], 'of') && isDose(terms[at - 2]))
  );
}
