// What the NE and SR metrics see of a text.
import type { Span } from '../../model/annotation.ts';
import type { ListWriter } from './lists.ts';
import type { Vocabulary } from './numbered.ts';
import { FORMS, LEMMAS, type View } from './view.ts';

const NO_VERB = -1;

/** Writes a span's items, each after `verb`, which is the number of a phrase. */
type SpanItems = (
  out: ListWriter,
  vocabulary: Vocabulary,
  forms: number[],
  span: Span,
  verb: number,
) => void;

const eachWord: SpanItems = (out, vocabulary, forms, { start, end, label }, verb) => {
  const type = vocabulary.types.idOf(label);
  for (let word = start; word < end; word++) {
    out.pair(type, verb === NO_VERB ? forms[word] : vocabulary.extend(verb, forms[word]));
  }
};

const wholeString: SpanItems = (out, vocabulary, forms, { start, end, label }, verb) => {
  let phrase = verb;
  for (let word = start; word < end; word++) phrase = vocabulary.extend(phrase, forms[word]);
  out.pair(vocabulary.types.idOf(label), phrase);
};

const labelAlone: SpanItems = (out, vocabulary, _, { label }, verb) =>
  out.pair(vocabulary.types.idOf(label), verb === NO_VERB ? 0 : verb);

function entities(items: SpanItems): View {
  return (text, out, reading) => {
    const forms = FORMS(text, reading);
    for (const span of text.annotation.entities ?? []) {
      items(out, text.vocabulary, forms, span, NO_VERB);
    }
  };
}

const entitiesAndOthers: View = (text, out, reading) => {
  const { annotation, vocabulary } = text;
  const forms = FORMS(text, reading);
  const write = (span: Span): void => eachWord(out, vocabulary, forms, span, NO_VERB);
  let start = 0;
  for (const entity of annotation.entities ?? []) {
    write({ start, end: entity.start, label: 'O' });
    write(entity);
    start = entity.end;
  }
  write({ start, end: forms.length, label: 'O' });
};

function roles(items: SpanItems, withVerb: boolean): View {
  return (text, out, reading) => {
    const { annotation, vocabulary } = text;
    const forms = FORMS(text, reading);
    const verbs = withVerb && annotation.lemmas ? LEMMAS(text, reading) : forms;
    for (const frame of annotation.frames ?? []) {
      const verb = withVerb ? vocabulary.extend(NO_VERB, verbs[frame.predicate]) : NO_VERB;
      for (const span of frame.arguments) items(out, vocabulary, forms, span, verb);
    }
  };
}

export const SEMANTIC_VIEWS = {
  entityStrings: entities(wholeString),
  entityWords: entities(eachWord),
  entitiesAndOthers,
  argumentStrings: roles(wholeString, false),
  argumentWords: roles(eachWord, false),
  roleLabels: roles(labelAlone, false),
  verbArgumentStrings: roles(wholeString, true),
  verbArgumentWords: roles(eachWord, true),
  verbRoleLabels: roles(labelAlone, true),
};
