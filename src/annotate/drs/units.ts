// Reads an annotation's rows as words, and joins the words that act as one.
import type { Annotation } from '../../model/annotation.ts';
import type { Lexicon } from './cues.ts';
import { categoryOf, linkOf } from './labels.ts';
import { numberSymbol, timeValue } from './values.ts';
import { Word } from './word.ts';

export type Parsed = Annotation & Required<Pick<Annotation, 'heads' | 'relations'>>;

const TIMES = new Set(['DATE', 'TIME']);
/** Entities that are a number and a noun, which the tree already relates. */
const AMOUNTS = new Set(['MONEY', 'PERCENT', 'QUANTITY', 'CARDINAL', 'ORDINAL', 'NUMBER']);
const PASSIVE = /pass$/;
const NEGATIVE = /(?:^|:)neg$/;

/** Every word of the text, with what each layer says of it. */
export function readWords(annotation: Parsed, lexicon: Lexicon): Word[] {
  const { forms, lemmas, upos, xpos, relations } = annotation;
  const words = forms.map((written, index) => {
    const relation = relations[index];
    const link = upos?.[index] === 'PUNCT' ? 'punctuation' : linkOf(relation);
    const form = written.toLowerCase();
    const lemma = lemmas?.[index] ?? written;
    const symbol = lemma === written || lemma === '_' ? form : lemma.toLowerCase();
    return new Word(index, form, symbol, categoryOf(upos?.[index], relation, link), link);
  });
  for (const { predicate, arguments: roles } of annotation.frames ?? []) {
    if (words[predicate]) words[predicate].roles = roles;
    for (const { label, start, end } of roles) {
      if (label === 'AM-NEG' && end === start + 1 && words[start]) words[start].cue = 'not';
    }
  }
  for (const entity of annotation.entities ?? []) {
    if (AMOUNTS.has(entity.label)) continue;
    for (const word of words.slice(entity.start, entity.end)) word.entity = entity;
  }
  for (const word of words) {
    const relation = relations[word.index];
    word.isPreposition = relation === 'case';
    if (relation.endsWith('neg') && NEGATIVE.test(relation)) word.cue = 'not';
    if (relation.length > 5 && PASSIVE.test(relation)) {
      const head = words[annotation.heads[word.index]] as Word | undefined;
      if (head) head.isPassive = true;
    }
    // "The pills taken" has no auxiliary to show its voice.
    if (xpos?.[word.index] === 'VBN' && (relation === 'acl' || relation === 'amod')) {
      word.isPassive = true;
    }
  }
  markCues(words, annotation.heads, lexicon);
  return words;
}

function markCues(words: Word[], heads: number[], lexicon: Lexicon): void {
  for (let start = 0; start < words.length; start++) {
    const word = words[start];
    const entry = lexicon.entries.get(word.form);
    if (!entry || (word.entity && !TIMES.has(word.entity.label))) continue;
    const phrase = entry.phrases.find((candidate) =>
      candidate.words.every((form, offset) => words[start + offset]?.form === form),
    );
    if (!phrase) {
      word.cue = isAnswer(words, start) ? undefined : (entry.cue ?? word.cue);
      continue;
    }
    const end = start + phrase.words.length;
    for (const member of words.slice(start, end)) {
      member.cue = phrase.cue;
      const head = heads[member.index];
      if (head >= start && head < end) member.link = 'part';
      else if (phrase.cue === 'idiom' && member.link === 'oblique') {
        member.link = 'modifier';
        member.category = 'adjective';
      }
    }
    start = end - 1;
  }
}

/** "No, take it" and "lo toma, ¿no?" deny nothing, whatever the parser says. */
function isAnswer(words: Word[], index: number): boolean {
  const isEdge = (word?: Word): boolean => !word || word.link === 'punctuation';
  return (
    words[index].form === 'no' &&
    isEdge(words[index - 1]) &&
    /^[,?]$/.test(words[index + 1]?.form ?? '')
  );
}

/** Whether a word is part of the same name, date, number or set phrase as its head. */
export function isPartOf(word: Word, head: Word): boolean {
  if (word.entity && word.entity === head.entity) return true;
  if (word.cue === 'particle' && word.link === 'modifier') {
    return head.category === 'verb' && word.index === head.index + 1;
  }
  if (word.link === 'part') return word.entity === undefined || head.entity === undefined;
  if (word.category !== head.category || word.entity || head.entity) return false;
  if (word.category === 'name') return word.link === 'compound';
  return word.category === 'number' && (word.link === 'compound' || word.link === 'modifier');
}

/** Gives a word its final category and symbol, once its parts are among its anchors. */
export function nameUnit(word: Word, words: Word[], lexicon: Lexicon): void {
  const { anchors, entity } = word;
  if (entity && !word.cue) word.category = TIMES.has(entity.label) ? 'time' : 'name';
  const { category } = word;
  if (anchors.length > 1) anchors.sort((a, b) => a - b);
  if (category === 'name' || category === 'time' || category === 'number') {
    const forms = anchors.map((index) => words[index].form);
    if (category === 'name') word.symbol = forms.join('_');
    else word.symbol = (category === 'time' ? timeValue : numberSymbol)(forms, lexicon);
  } else if (anchors.length > 1) {
    // A particle may come before its verb.
    const order =
      category === 'verb'
        ? [word.index, ...anchors.filter((index) => index !== word.index)]
        : anchors;
    word.symbol = order.map((index) => words[index].symbol).join('_');
  }
}
