// From a tag for each word to spans, in any of the usual schemes.
import type { Frame, Span } from '../../model/annotation.ts';

interface Tag {
  label: string;
  /** Tags with one identity run together, unless one `begins` a span. */
  identity: string;
  begins: boolean;
}

/** IOB, BIOES and BILOU ("B-PER"), a bare label ("PER"), or NameTag's ("PER_3", outermost first). */
function parseTag(text: string | undefined): Tag | undefined {
  if (!text || text === 'O' || text === '_') return undefined;
  const [, place, label] = /^([BIELSU])-(.+)$/.exec(text) ?? [];
  if (label) return { label, identity: label, begins: 'BSU'.includes(place) };
  const [identity = text, name = text] = /^([^_]+)_\d+/.exec(text) ?? [];
  return { label: name, identity, begins: false };
}

export function spansOfTags(tags: readonly (string | undefined)[]): Span[] {
  const spans: Span[] = [];
  let previous: Tag | undefined;
  tags.forEach((text, word) => {
    const tag = parseTag(text);
    if (tag && !tag.begins && tag.identity === previous?.identity) spans[spans.length - 1].end++;
    else if (tag) spans.push({ start: word, end: word + 1, label: tag.label });
    previous = tag;
  });
  return spans;
}

/** The same spans as "B-NP", "I-NP" and "O". */
export function iobTags(spans: readonly Span[], words: number): string[] {
  const tags = new Array<string>(words).fill('O');
  for (const { start, end, label } of spans) {
    tags.fill(`I-${label}`, start, end)[start] = `B-${label}`;
  }
  return tags;
}

/** "A1" for "C-ARG1", and "AM-TMP" for "ARGM-TMP". */
function roleOf(label: string): string {
  return label.replace(/^(?:[CR]-)+/, '').replace(/^ARG/i, 'A');
}

/**
 * A word's cell lists its roles, each after the number of its verb: "3:B-A0,7:I-A1". The verb's
 * own role is V. Gives the index of the first word whose cell is malformed, if there is one.
 */
export function framesOfTags(cells: readonly (string | undefined)[]): Frame[] | number {
  const frames = new Map<number, Frame>();
  for (const [word, cell = 'O'] of cells.entries()) {
    for (const entry of cell === 'O' || cell === '_' ? [] : cell.split(',')) {
      const [, verb, text] = /^(\d+):(.+)$/.exec(entry) ?? [];
      const tag = parseTag(text);
      const predicate = Number(verb) - 1;
      if (!(predicate >= 0 && predicate < cells.length)) return word;
      const frame = frames.get(predicate) ?? { predicate, arguments: [] };
      frames.set(predicate, frame);
      const label = tag && roleOf(tag.label);
      if (!label || label === 'V') continue;
      const open = !tag.begins && frame.arguments.findLast((span) => span.label === label);
      if (open && open.end === word) open.end++;
      else frame.arguments.push({ start: word, end: word + 1, label });
    }
  }
  return [...frames.values()].sort((a, b) => a.predicate - b.predicate);
}
