// Writes CoNLL-U, with every layer, so that read-conllu.ts gives the same annotations back.
import { ROOT, sentenceRanges, type Annotation, type Span } from '../../model/annotation.ts';
import { iobTags } from './span-tags.ts';

type Range = [start: number, end: number];

const ESCAPES: Readonly<Record<string, string>> = {
  ' ': 's',
  '\t': 't',
  '\r': 'r',
  '\n': 'n',
  '|': 'p',
  '\\': '\\',
};

function oneLine(text: string): string {
  return text.replace(/[\n\v\f\r\x85\u2028\u2029]/g, ' ');
}

function inTree(text: string): string {
  return text.replaceAll('(', '-LRB-').replaceAll(')', '-RRB-').replace(/\s/g, '_');
}

function bracketed({ forms, xpos }: Annotation, phrases: Span[], [first, last]: Range): string {
  const leaves = forms
    .slice(first, last)
    .map((form, i) => `(${inTree(xpos?.[first + i] ?? '_')} ${inTree(form)})`);
  for (const { start, end, label } of phrases.toReversed()) {
    if (start < first || end > last) continue;
    leaves[start - first] = `(${inTree(label)} ${leaves[start - first]}`;
    leaves[end - 1 - first] += ')';
  }
  return `(ROOT ${leaves.join(' ')})`;
}

/** For each word, its roles, each after its verb's number within the sentence. */
function roleTags(annotation: Annotation): string[][] | undefined {
  const { frames, forms, sentenceEnds } = annotation;
  if (!frames) return undefined;
  const tags = forms.map((): string[] => []);
  for (const { predicate, arguments: roles } of frames) {
    const verb = predicate + 1 - (sentenceEnds.findLast((end) => end <= predicate) ?? 0);
    tags[predicate].push(`${verb}:B-V`);
    for (const { start, end, label } of roles) {
      for (let word = start; word < end; word++)
        tags[word].push(`${verb}:${word === start ? 'B' : 'I'}-${label}`);
    }
  }
  return tags;
}

/** Within a sentence, "# text" keeps any unusual space. */
function spacing(
  { text, starts, ends }: Annotation,
  word: number,
  endsSentence: boolean,
): string[] {
  if (word + 1 === starts.length) return [];
  const space = text.slice(ends[word], starts[word + 1]);
  if (space === '') return ['SpaceAfter=No'];
  if (space === ' ' || !endsSentence) return [];
  return [`SpacesAfter=${oneLine(space.replace(/[ \t\r\n|\\]/g, (one) => `\\${ESCAPES[one]}`))}`];
}

function sentencesOf(annotation: Annotation, segment: number): string[][] {
  const { text, forms, starts, ends, lemmas, upos, xpos, heads, relations, chunks, constituents } =
    annotation;
  const entities = annotation.entities && iobTags(annotation.entities, forms.length);
  const roles = roleTags(annotation);
  const row = (cells: (string | number | undefined)[], misc: string[]): string =>
    [...cells, misc.join('|') || '_']
      .map((cell) => oneLine(String(cell ?? '')).replaceAll('\t', ' ') || '_')
      .join('\t');

  return sentenceRanges(annotation).map(([first, last], sentence) => {
    const lines = [
      `# sent_id = ${segment}-${sentence + 1}`,
      `# segment = ${segment}`,
      `# text = ${oneLine(text.slice(starts[first], ends[last - 1]))}`,
      ...(constituents
        ? [`# constituency = ${bracketed(annotation, constituents, [first, last])}`]
        : []),
    ];
    for (let start = first, end = first; start < last; start = end) {
      while (end < last && starts[end] === starts[start]) end++;
      const space = spacing(annotation, end - 1, end === last);
      const isSplit = end - start > 1;
      if (isSplit) {
        const range = `${start - first + 1}-${end - first}`;
        lines.push(row([range, text.slice(starts[start], ends[start]), ...'_______'], space));
      }
      for (let word = start; word < end; word++) {
        const head = heads && (heads[word] === ROOT ? 0 : heads[word] - first + 1);
        const cells = [
          word - first + 1,
          forms[word],
          lemmas?.[word],
          upos?.[word],
          xpos?.[word],
          '_',
          head,
          relations?.[word],
          '_',
        ];
        lines.push(
          row(cells, [
            ...(chunks ? [`Chunk=${chunks[word]}`] : []),
            ...(entities ? [`NE=${entities[word]}`] : []),
            ...(roles ? [`Role=${roles[word].join(',') || 'O'}`] : []),
            ...(isSplit ? [] : space),
          ]),
        );
      }
    }
    return lines;
  });
}

/** The CoNLL-U of each segment in turn. An empty segment has no sentence. */
export function* conlluParts(annotations: readonly Annotation[]): Generator<string> {
  const lastWritten = annotations.findLastIndex(({ forms }) => forms.length > 0);
  // Nothing else would show that empty segments follow.
  const ending =
    lastWritten + 1 < annotations.length ? `# empty_through = ${annotations.length}\n` : '';
  if (lastWritten < 0) yield ending;
  for (let index = 0; index <= lastWritten; index++) {
    const sentences = sentencesOf(annotations[index], index + 1).map(
      (lines) => `${lines.join('\n')}\n\n`,
    );
    yield (index === lastWritten ? ending : '') + sentences.join('');
  }
}

/** Writes annotations as CoNLL-U. The first is segment 1. */
export function toConllu(annotations: readonly Annotation[]): string {
  return [...conlluParts(annotations)].join('');
}
