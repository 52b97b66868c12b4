// WMT25's JSON Lines: a row for each document, of every language pair, in any order.
import { noticeOf, type Notice } from '../base/notices.ts';
import { tagOf } from '../base/tags.ts';
import { listed, plural } from '../base/wording.ts';
import { FileError } from '../files/limits.ts';
import type { Choices } from '../model/draft.ts';
import { choosePair } from './campaign.ts';
import type { Found } from './found.ts';

const PARAGRAPH_BREAK = /\s*\n\s*\n\s*/;
const TEXTS = ['source', 'reference', 'system', 'target', 'translation'];

/** Keeps one pair's documents, in the test set's order, as a segment for each paragraph. */
export function splitDocuments(parts: readonly Found[], choices: Choices): Notice[] {
  const source = parts.find(({ label }) => label === 'src_text');
  const column = (label: string, path = source?.path): Found | undefined =>
    parts.find((part) => part.path === path && part.label === label);
  const documents = column('doc_id')?.lines;
  if (!source || !documents) return [];
  const keyed = parts.filter(({ path }) => column('doc_id', path));
  for (const part of keyed) {
    const isKnown = /^(src_text|doc_id|domain|hypothesis|refs\..*)$/.test(part.label ?? '');
    if (!isKnown && !part.isChosen && part.path === source.path) part.hint = 'ignore';
  }
  const rowsIn = new Map(
    keyed.map(({ path }) => [
      path,
      new Map(column('doc_id', path)?.lines.map((id, row) => [id, row])),
    ]),
  );

  const cell = (label: string, row: number): string | undefined => column(label)?.lines[row];
  const pairOf = (row: number): string =>
    `${cell('src_lang', row) ?? ''}-${cell('tgt_lang', row) ?? ''}`;
  const hasSuites = column('collection_id')?.lines.includes('general');
  const general = [...documents.keys()].filter(
    (row) => !hasSuites || cell('collection_id', row) === 'general',
  );
  const answered = general.filter((row) =>
    [...rowsIn.values()].every((rows) => rows.has(documents[row])),
  );
  const pairs = [...new Set((answered.length > 0 ? answered : general).map(pairOf))].sort();
  const { pair, doubt } =
    pairs.length > 1 ? choosePair(pairs, choices, source.path) : { pair: pairs[0] };
  const kept = general.filter((row) => pairOf(row) === pair).map((row) => documents[row]);
  source.doubt = doubt;

  const rowOf = ({ path }: Found, id: string): number => {
    const row = rowsIn.get(path)?.get(id);
    if (row !== undefined) return row;
    throw new FileError(
      'length-mismatch',
      path,
      `there is no row for the document "${id}". Add it.`,
    );
  };
  const texts = keyed.filter(({ hint }) => TEXTS.includes(hint));
  const paragraphsOf = (part: Found, id: string): string[] =>
    part.lines[rowOf(part, id)].trim().split(PARAGRAPH_BREAK);
  // Where one text has other paragraphs, the document stays whole for all, so that like meets like.
  const isUneven = (id: string): boolean =>
    texts.some(
      (part) =>
        part.lines[rowOf(part, id)].trim() !== '' &&
        paragraphsOf(part, id).length !== paragraphsOf(source, id).length,
    );
  const whole = new Set(keyed.some(({ hint }) => hint === 'score') ? kept : kept.filter(isUneven));
  const segments = kept.flatMap((id) =>
    whole.has(id) ? [{ id, at: -1 }] : paragraphsOf(source, id).map((_, at) => ({ id, at })),
  );

  const [sourceLang, lang] = pair.split(/-(.*)/).map(tagOf);
  const changes = keyed.map((part): Partial<Found> => {
    const [isText, absent] = [texts.includes(part), new Set(part.absent)];
    const rows = segments.map(({ id }) => rowOf(part, id));
    return {
      lines: segments.map(({ id, at }, i) =>
        isText && at >= 0 ? (paragraphsOf(part, id)[at] ?? '') : part.lines[rows[i]],
      ),
      absent: rows.flatMap((row, segment) => (absent.has(row) ? segment : [])),
      lang: isText ? (part === source ? sourceLang : lang) : undefined,
      ids: undefined,
      place: undefined,
    };
  });
  keyed.forEach((part, i) => Object.assign(part, changes[i]));
  const suites = documents.length - general.length;
  return [
    suites > 0 &&
      noticeOf(
        'test-suites',
        `${source.path}: ${plural(suites, 'document')} of test suites left out.`,
      ),
    whole.size > 0 &&
      noticeOf(
        'whole-documents',
        `Scored as one segment each, for every system, since their texts or scores do not have the source's paragraphs: ${listed([...whole])}.`,
      ),
  ].filter((notice) => notice !== false);
}
