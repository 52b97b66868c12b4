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

/** WMT gives each segment's domain before its document. */
function withDomains(documents: Found): Found[] {
  const { key, origin, path, lines } = documents;
  const cells = lines.map((line) => line.trim().split(path.endsWith('.docs') ? /\s+/ : '\t'));
  if (cells.some((row) => row.length !== 2 && row.join() !== '')) return [documents];
  const domain = { key: `${key}#domain`, origin: `${origin}, domains`, name: 'domain' };
  return [
    { ...documents, lines: cells.map(([, name = '']) => name) },
    { ...documents, ...domain, hint: 'label', lines: cells.map(([name]) => name) },
  ];
}

export function readPlain(
  file: PlacedFile,
  text: string,
  choices: Choices,
): Omit<FileParts, 'file'> {
  const { path, hint, lang, name = stemOf(path) } = file;
  const lines = splitLines(text);
  if (lines.length === 0)
    throw new FileError('bad-input', path, 'this is empty. Give one segment on each line.');
  const part: Found = {
    key: path,
    origin: path,
    path,
    name,
    hint,
    lang,
    lines,
    isNamed: !!file.name,
  };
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
  if (hint === 'document') return { parts: withDomains(part), notices };
  if (hint !== 'reference') return { parts: [part], notices };
  const count = choices.referencesPerLine;
  if (count === undefined && lines.every((line) => line.includes('\t'))) {
    part.doubt = {
      message: `Every line of ${path} has a tab. Say how many references a line holds, or give them as the columns of a table.`,
      remedy: { numRefs: String(lines[0].split('\t').length) },
    };
  }
  return { parts: count && count > 1 ? splitReferences(part, count) : [part], notices };
}
