// Groups a file's sentences into segments, by their "# segment = N" comments.
import { problemOf } from '../../model/annotation-problems.ts';
import { ROOT, type Annotation, type Span } from '../../model/annotation.ts';
import { FileError } from '../limits.ts';

export interface ReadSentence {
  /** Where it starts in its file, from 1. */
  line: number;
  /** By their names in lower case. */
  comments: Comments;
  annotation: Annotation;
  /** What stands between it and the next sentence of its segment. */
  spaceAfter: string;
}

export type Comments = Map<string, string>;

/** A number far beyond the sentences is an id of some other kind, not a place in the test bed. */
const MAX_EMPTY_SEGMENTS = 100_000;

const COLUMNS = ['lemmas', 'upos', 'xpos', 'chunks', 'relations'] as const;

export function refuseLine(path: string, line: number, problem: string): never {
  throw new FileError('bad-file', path, problem, `line ${line}`);
}

/** Takes in a line such as "# text = Rest.". */
export function addComment(comments: Comments, line: string): void {
  const equals = line.indexOf('=');
  if (equals < 0) return;
  const name = line.slice(line.indexOf('#') + 1, equals);
  comments.set(name.trim().toLowerCase(), line.slice(equals + 1).trim());
}

export function emptyAnnotation(): Annotation {
  return { text: '', forms: [], starts: [], ends: [], sentenceEnds: [] };
}

/** A segment has a layer if each of its sentences does. */
function joined(all: ReadSentence[]): Annotation {
  const sentences = all.filter(({ annotation }) => annotation.forms.length > 0);
  if (sentences.length < 2) return sentences[0]?.annotation ?? emptyAnnotation();
  const whole = emptyAnnotation();
  const characters: number[] = [];
  const words: number[] = [];
  sentences.forEach(({ annotation }, index) => {
    whole.text += sentences[index - 1]?.spaceAfter ?? '';
    characters.push(whole.text.length);
    words.push(whole.sentenceEnds.at(-1) ?? 0);
    whole.text += annotation.text;
    whole.sentenceEnds.push(words[index] + annotation.forms.length);
  });
  const gather = <T>(
    read: (one: Annotation, index: number) => T[] | undefined,
  ): T[] | undefined => {
    const parts = sentences.map(({ annotation }, index) => read(annotation, index));
    return parts.every((part) => part !== undefined) ? (parts.flat(1) as T[]) : undefined;
  };
  const moved = (spans: Span[], index: number): Span[] =>
    spans.map(({ start, end, label }) => ({
      start: start + words[index],
      end: end + words[index],
      label,
    }));
  const layers = {
    forms: gather(({ forms }) => forms),
    starts: gather(({ starts }, index) => starts.map((at) => at + characters[index])),
    ends: gather(({ ends }, index) => ends.map((at) => at + characters[index])),
    ...Object.fromEntries(COLUMNS.map((name) => [name, gather((one) => one[name])])),
    heads: gather(({ heads }, index) =>
      heads?.map((head) => (head === ROOT ? head : head + words[index])),
    ),
    constituents: gather(({ constituents }, index) => constituents && moved(constituents, index)),
    entities: gather(({ entities }, index) => entities && moved(entities, index)),
    frames: gather(({ frames }, index) =>
      frames?.map((frame) => ({
        predicate: frame.predicate + words[index],
        arguments: moved(frame.arguments, index),
      })),
    ),
  };
  return { ...whole, ...Object.fromEntries(Object.entries(layers).filter(([, layer]) => layer)) };
}

/** A number that no sentence has is an empty segment. Without numbers, a sentence is a segment. */
export function segmentsOf(sentences: ReadSentence[], path: string): Annotation[] {
  const numbered = sentences.find(
    ({ comments }) => comments.has('segment') || comments.has('empty_through'),
  );
  const groups: ReadSentence[][] = [];
  for (const sentence of sentences) {
    const { line, comments, annotation } = sentence;
    const problem = problemOf(annotation);
    if (problem) refuseLine(path, line, `this sentence cannot be used, as ${problem}. Mend it.`);
    const numberOf = (name: string): number | undefined => {
      const text = comments.get(name);
      if (text === undefined) return undefined;
      if (/^0*[1-9]\d*$/.test(text) && Number(text) <= sentences.length + MAX_EMPTY_SEGMENTS)
        return Number(text);
      return refuseLine(
        path,
        line,
        `"# ${name} = ${text}" must give a segment's place in the test bed, counting from 1.`,
      );
    };
    const number = numbered ? numberOf('segment') : groups.length + 1;
    if (number !== undefined) (groups[number - 1] ??= []).push(sentence);
    else if (annotation.forms.length > 0) {
      refuseLine(
        path,
        line,
        `this sentence has no "# segment = N", though the one at line ${numbered?.line} has. Number all or none.`,
      );
    }
    groups.length = Math.max(groups.length, numberOf('empty_through') ?? 0);
  }
  return Array.from(groups, (group = []) => joined(group));
}
