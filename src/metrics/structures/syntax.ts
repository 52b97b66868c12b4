// What the SP, CP and DP metrics see of a text.
import { ROOT, type Span } from '../../model/annotation.ts';
import { FORMS, LEMMAS, TAGS, type Items, type View } from './view.ts';

const IOB: Items = (text) => text.labels('chunks', 'items');
const RELATIONS: Items = (text) => text.labels('relations', 'items');

function chunkType(tag: string): string {
  return tag[1] === '-' ? tag.slice(2) : tag;
}

function sequenceOf(items: Items): View {
  return (text, out, reading) => {
    for (const item of items(text, reading)) out.push(item);
  };
}

function byTag(items: Items): View {
  return (text, out, reading) => {
    const tags = text.labels(reading.tags, 'types');
    const words = items(text, reading);
    const count = Math.min(tags.length, words.length);
    for (let word = 0; word < count; word++) out.pair(tags[word], words[word]);
  };
}

const allForms: View = (text, out, reading) => {
  const type = text.vocabulary.types.idOf('');
  for (const form of FORMS(text, reading)) out.pair(type, form);
};

const lemmasByChunk: View = (text, out, reading) => {
  const { chunks = [] } = text.annotation;
  const lemmas = LEMMAS(text, reading);
  const count = Math.min(chunks.length, lemmas.length);
  for (let word = 0; word < count; word++) {
    out.pair(text.vocabulary.types.idOf(chunkType(chunks[word])), lemmas[word]);
  }
};

const chunkSequence: View = ({ annotation: { chunks = [] }, vocabulary }, out) => {
  let previous = '';
  for (const tag of chunks) {
    const type = chunkType(tag);
    if (!tag.startsWith('I-') || type !== previous) out.push(vocabulary.items.idOf(type));
    previous = type;
  }
};

const formsByPhrase: View = (text, out, reading) => {
  const forms = FORMS(text, reading);
  // In preorder, a phrase that starts before an earlier one of its label has ended lies inside it.
  const covered: number[] = [];
  for (const { start, end, label } of text.annotation.constituents ?? []) {
    const type = text.vocabulary.types.idOf(label);
    if (start < covered[type]) continue;
    covered[type] = end;
    for (let word = start; word < end; word++) out.pair(type, forms[word]);
  }
};

const constituencyTree: View = (text, out, reading) => {
  const { constituents } = text.annotation;
  if (!constituents) return;
  const forms = FORMS(text, reading);
  const open: Span[] = [];
  const places = [-1];
  let next = 0;
  TAGS(text, reading).forEach((tag, word) => {
    while (open.length > 0 && open[open.length - 1].end <= word) open.pop();
    for (; next < constituents.length && constituents[next].start === word; next++) {
      const place = out.pairs;
      out.pair(text.vocabulary.items.idOf(constituents[next].label), places[open.length]);
      places[open.push(constituents[next])] = place;
    }
    out.pair(tag, places[open.length]);
    out.pair(forms[word], out.pairs - 1);
  });
};

const formsByDepth: View = (text, out, reading) => {
  const { heads = [] } = text.annotation;
  const forms = FORMS(text, reading);
  const levels: number[] = [];
  for (let word = 0; word < heads.length; word++) {
    for (let above = word, level = 0; above !== ROOT; above = heads[above], level++) {
      out.pair((levels[level] ??= text.vocabulary.types.idOf(String(level + 1))), forms[word]);
    }
  }
};

const subtreesByRelation: View = (text, out, reading) => {
  const { heads = [] } = text.annotation;
  const forms = FORMS(text, reading);
  const relations = text.labels('relations', 'types');
  for (let word = 0; word < heads.length; word++) {
    for (let above = word; above !== ROOT; above = heads[above]) {
      out.pair(relations[above], forms[word]);
    }
  }
};

function dependencyTree(items: Items): View {
  return (text, out, reading) => {
    const { heads } = text.annotation;
    if (heads) items(text, reading).forEach((label, word) => out.pair(label, heads[word]));
  };
}

export const SYNTAX_VIEWS = {
  forms: allForms,
  lemmasByTag: byTag(LEMMAS),
  formsByTag: byTag(FORMS),
  lemmasByChunk,
  lemmaSequence: sequenceOf(LEMMAS),
  tagSequence: sequenceOf(TAGS),
  iobSequence: sequenceOf(IOB),
  chunkSequence,
  formsByPhrase,
  constituencyTree,
  formsByDepth,
  subtreesByRelation,
  formChains: dependencyTree(FORMS),
  tagChains: dependencyTree(TAGS),
  relationChains: dependencyTree(RELATIONS),
};
