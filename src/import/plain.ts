// Plain text, one segment a line.
import { noticeOf, type Notice } from '../base/notices.ts';
import { FileError } from '../files/limits.ts';
import { stemOf } from '../files/paths.ts';
import { splitLines } from '../files/text/decode.ts';
import type { Choices } from '../model/draft.ts';
import type { Found, FileParts } from './found.ts';
import type { PlacedFile } from './roles/files.ts';

/** sacreBLEU's form for several references in one file. The last takes any further tabs. */
function splitReferences(whole: Found, count: number): Found[] {
  const rows = whole.lines.map((line) => line.split('\t'));
  const short = rows.findIndex((cells) => cells.length < count);
  if (short >= 0) {
    const problem = `this line does not hold ${count} references with tabs between them. Check their number.`;
    throw new FileError('bad-file', whole.path, problem, `line ${short + 1}`, { numRefs: true });
  }
  return Array.from({ length: count }, (_, i) => ({
    ...whole,
    key: `${whole.key}#${i + 1}`,
    origin: `${whole.origin}, column ${i + 1}`,
    name: `${whole.name} ${i + 1}`,
    label: String(i + 1),
    lines: rows.map((cells) => cells.slice(i, i + 1 < count ? i + 1 : undefined).join('\t')),
  }));
}

export function readPlain(
  file: PlacedFile,
  text: string,
  choices: Choices,
): Omit<FileParts, 'file'> {
  const { path, hint, lang } = file;
  const lines = splitLines(text);
  if (lines.length === 0)
    throw new FileError('bad-input', path, 'this is empty. Give one segment on each line.');
  const part: Found = { key: path, origin: path, path, name: stemOf(path), hint, lang, lines };
  const notices: Notice[] = [];
  const stray = text.includes('\r') ? lines.findIndex((line) => /\r[^\r]/.test(line)) : -1;
  if (stray >= 0) {
    notices.push(
      noticeOf(
        'stray-return',
        `${path}, line ${stray + 1}: a carriage return (CR) inside a line does not end it. If it ` +
          'should, save the file with LF or CRLF line ends.',
      ),
    );
  }
  if (hint !== 'reference') return { parts: [part], notices };
  const count = choices.referencesPerLine;
  if (count === undefined && lines.every((line) => line.includes('\t'))) {
    notices.push(
      noticeOf(
        'tabs-in-reference',
        `Every line of ${path} has a tab, and was read as one reference. If tabs separate ` +
          `references, give them as the columns of a table, or say how many there are.`,
        { numRefs: String(lines[0].split('\t').length) },
      ),
    );
  }
  return { parts: count && count > 1 ? splitReferences(part, count) : [part], notices };
}

/** The lines of comet-score, "SYSTEM<tab>SCORE" lines, or bare numbers. Anything else is a table. */
export function readScoreLines({ path }: PlacedFile, text: string): Found[] | undefined {
  const lines = splitLines(text);
  const comet = lines.flatMap((line) => {
    const [, system, score] = /^(?:(.*)\t)?Segment \d+\tscore: (.*)$/.exec(line) ?? [];
    return score === undefined ? [] : [[system, score]];
  });
  const score =
    /^(?:([^\t]*[^\t\d.,-][^\t]*)\t)?\s*([-+]?\d*[.,]?\d+(?:e[-+]?\d+)?|none|nan?|)\s*$/i;
  const rows = comet.length > 0 ? comet : lines.map((line) => score.exec(line)?.slice(1));
  const bySystem = new Map<string | undefined, string[]>();
  for (const row of rows) {
    if (!row) return undefined;
    if (!bySystem.has(row[0])) bySystem.set(row[0], []);
    bySystem.get(row[0])?.push(row[1]);
  }
  const name = comet.length > 0 && !/comet/i.test(stemOf(path)) ? 'comet' : stemOf(path);
  return [...bySystem].map(([system, scores]) => ({
    key: `${path}#${system ?? ''}`,
    origin: system ? `${path}, scores of "${system}"` : path,
    path,
    name,
    system,
    hint: 'score',
    lines: scores,
  }));
}
