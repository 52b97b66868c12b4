// The text layer of a PDF. It is read in the order in which it was written, and never corrected.
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { messageOf } from '../../base/errors.ts';
import { pacer } from '../../base/pacing.ts';
import type { TextDocument, TextUnit, Unchecked } from '../../model/document.ts';
import type { InputFile } from '../../model/draft.ts';
import { checkFileSize, FileError } from '../limits.ts';
import { paragraphsOf, type Piece } from './paragraphs.ts';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type Page = Awaited<ReturnType<Pdf['getPage']>>;

const MAX_PAGES = 2000;
const STAMP_LENGTH = 20;
/** Signs that the file's font gives no letters for. */
const UNREADABLE = /[\ufffd\p{Co}]|(?!\s)\p{Cc}/gu;

async function piecesOf(page: Page): Promise<Piece[]> {
  const { items } = await page.getTextContent();
  return items.flatMap((item) => {
    if (!('str' in item) || item.str.trim() === '') return [];
    const [, , skew, height, x, y] = item.transform as number[];
    const size = Math.hypot(skew, height);
    return { text: item.str, x, y, width: item.width, size, isBackwards: item.dir === 'rtl' };
  });
}

/** What was typed into a form or stuck onto a page is no part of its text layer. */
async function notesOf(page: Page, name: string): Promise<Unchecked[]> {
  const notes: { fieldValue?: unknown; contentsObj?: { str: string }; subtype: string }[] =
    await page.getAnnotations();
  return notes
    .filter(({ subtype }) => subtype !== 'Link' && subtype !== 'Popup')
    .filter(
      ({ fieldValue, contentsObj }) =>
        !/^(Off)?$/.test(String(fieldValue ?? contentsObj?.str ?? '')),
    )
    .map((_, i) => ({ place: `${name}, field ${i + 1}`, reason: 'A form’s field or a comment.' }));
}

async function readPages(pdf: Pdf): Promise<TextDocument> {
  const [units, unread]: [TextUnit[], Unchecked[]] = [[], []];
  const pause = pacer(undefined);
  for (let number = 1; number <= pdf.numPages; number++, await pause()) {
    const [page, name] = [await pdf.getPage(number), `Page ${number}`];
    const paragraphs = paragraphsOf(await piecesOf(page));
    // A scanned page may carry a typed page number or stamp.
    if (paragraphs.join('').length < STAMP_LENGTH && (pdf.numPages > 1 || paragraphs.length === 0))
      unread.push({ place: name, reason: 'It has little or no text layer, as in a scan.' });
    unread.push(...(await notesOf(page, name)));
    paragraphs.forEach((given, i) => {
      const place = `${name}, paragraph ${i + 1}`;
      // A list's bullet is often such a sign.
      const text = given.replace(/^\p{Co}\s*/u, '• ');
      if (text.match(UNREADABLE))
        unread.push({ place, reason: 'Its font gives no letters for some of its signs.' });
      units.push({ address: `${number}:${i}`, place, text, kind: 'paragraph' });
    });
  }
  return { units, tables: [], unread, notices: [] };
}

export async function read({ path, bytes }: InputFile): Promise<TextDocument> {
  checkFileSize(path, bytes.length);
  // Apart, so that a failure to load the library is not blamed on the file.
  await getResolvedPDFJS();
  // The library takes over the bytes that it is given.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch(
    (error: unknown) => {
      const problem = `this PDF cannot be opened (${messageOf(error).replace(/\.$/, '')}). It is damaged or has a password. Save it again.`;
      throw new FileError('bad-file', path, problem);
    },
  );
  try {
    if (pdf.numPages > MAX_PAGES)
      throw new FileError('too-large', path, `a PDF may have ${MAX_PAGES} pages. Split it.`);
    const document = await readPages(pdf);
    if (document.units.length > 0) return document;
    const problem =
      'this PDF is a scan: it has no text layer. Give the document that it was made from, or type out its text.';
    throw new FileError('bad-file', path, problem);
  } finally {
    await pdf.loadingTask.destroy();
  }
}
