// What the command and the library check: translations with the place of each row, and all the
// text of their files that is in none of them.
import { CotejoError } from '../base/errors.ts';
import type { Notice } from '../base/notices.ts';
import { annotationFormatOf } from '../files/annotation-formats.ts';
import { formatOf, isSupported, proseFormatOf } from '../files/formats.ts';
import { FileError } from '../files/limits.ts';
import { decodeText, splitLines } from '../files/text/decode.ts';
import { goesOn } from '../files/text/wrapping.ts';
import { stemOf } from '../files/paths.ts';
import { namesSystems, textHint } from '../import/roles/names.ts';
import type { Unchecked } from '../model/document.ts';
import type { Choices, InputFile } from '../model/draft.ts';
import type { TestBed } from '../model/testbed.ts';
import type { Wanted } from './opening/links.ts';
import { arrange, readDocuments, type Opening } from './opening/open.ts';
import { formatFor, optionsFor } from './opening/reading.ts';
import { chosenGroups, groupsOf, tracksOf } from './opening/tracks.ts';
import { bedOfPairs, datesNotice, placeOf } from './pairs.ts';

export interface Material {
  /** One for each translation of a document, or one for a whole test bed. */
  beds: ({ bed: TestBed; places?: readonly string[] } & Wanted)[];
  unchecked: Unchecked[];
  notices: Notice[];
  /** What was taken for what. */
  notes: string[];
}

/** Of a text's lines. With more that carry on a sentence, its lines are no segments. */
const WRAPPED_SHARE = 0.15;

function isWrapped(lines: readonly string[]): boolean {
  const filled = lines.filter((line) => line.trim() !== '');
  // Recognised speech has no capitals or stops at all, and a line for each segment all the same.
  const wraps = filled.filter(
    (line, i) =>
      /^\P{Ll}/u.test(filled[i - 1] ?? 'a') &&
      !/^\p{Lo}/u.test(line) &&
      goesOn(filled[i - 1], line),
  );
  return wraps.length >= WRAPPED_SHARE * filled.length;
}

/** Whether two plain texts are a test bed's, whose lines pair as they stand. */
function areAligned(files: readonly InputFile[], choices: Choices): boolean {
  const texts = files.map((file) =>
    decodeText(file.bytes, file.path, optionsFor(file, choices).encoding),
  );
  if (texts.some((text, i) => annotationFormatOf(files[i].path, text))) return true;
  const [whole, trimmed] = [texts, texts.map((text) => text.trimEnd())].map((both) =>
    both.map(splitLines),
  );
  const [first, second] = whole[0].length === whole[1].length ? whole : trimmed;
  const blanks = [first, second].map((lines) => lines.flatMap((line, i) => (line.trim() ? [] : i)));
  const areShifted =
    blanks[0].length === blanks[1].length && String(blanks[0]) !== String(blanks[1]);
  return first.length === second.length && !areShifted && !isWrapped(first) && !isWrapped(second);
}

async function areDocuments(files: readonly InputFile[], choices: Choices): Promise<boolean> {
  const [first, second] = files;
  if (files.some(({ role }) => role === 'reference' || role === 'score')) return false;
  const isProse = (file: InputFile): boolean =>
    !!proseFormatOf(file) || /\.(doc|odt|rtf|pages)$/i.test(file.path);
  if (files.length > 2) return files.every(isProse);
  if (files.some(isProse)) return true;
  if (!files.every(({ path }) => isSupported(path))) return false;
  if (!second)
    return first.role !== 'source' && (await formatFor(first, choices, true)) !== undefined;
  const isOfBed = ({ path }: InputFile): boolean =>
    /(^|[\\/])(refs|systems)[\\/]/.test(path) || textHint(stemOf(path)) === 'reference';
  const isPair = first.role ? first.role !== second.role : !files.some(isOfBed);
  if (!isPair) return false;
  if (files.every((file) => formatOf(file) === 'xlsx')) return !first.role;
  return files.every((file) => formatOf(file) === 'text') && !areAligned(files, choices);
}

/** References and a column of systems' names are for a test bed's readers. */
function isTestBed(opening: Opening): boolean {
  if (opening.kind === 'documents')
    return opening.files.length === 1 && !proseFormatOf(opening.files[0]);
  const { texts, links } = opening;
  const hasOneTable = texts.every(({ block }) => block === texts[0].block);
  const isCompared =
    texts.some(({ role }) => role === 'reference') &&
    links.some(({ target }) => target.role !== 'reference');
  const isLong = texts.some(
    ({ header, sample }) =>
      namesSystems(header) && !sample.some((name) => /\S+ \S+ \S+ |[.?!]$/.test(name)),
  );
  // A translation memory may hold a reference and several systems in one language.
  const stated = texts[0].block.table.columns?.map(({ lang, role }) => `${lang} ${role}`) ?? [];
  if (new Set(stated).size < stated.length) return true;
  return (
    hasOneTable &&
    (isCompared || isLong || (links.length === 1 && links[0].source.role === 'reference'))
  );
}

/** Undefined where the files are a test bed. */
export async function materialOfFiles(
  files: readonly InputFile[],
  choices: Choices,
): Promise<Material | undefined> {
  if (files.length === 0 || !(await areDocuments(files, choices))) return undefined;
  const opening = await arrange(await readDocuments(files, choices), choices);
  if (isTestBed(opening)) return undefined;
  if (opening.links.length === 0) {
    const problem = 'this holds one language. Give the original and its translation.';
    throw new FileError('bad-input', files[0].path, problem, undefined, { source: true });
  }
  const groups = chosenGroups(groupsOf(opening.links), choices);
  const { tracks, unchecked } = await tracksOf(opening, groups);
  const filled = tracks.filter(({ pairs }) => pairs.length > 0);
  if (filled.length === 0)
    throw new CotejoError('bad-input', `${files[0].path} has no rows to check. Add the texts.`);
  const notes = groups
    .flatMap(({ links }) => links)
    .map(({ source, target }) => `source "${source.label}"; translation "${target.label}"`);
  return {
    beds: filled.map(({ name, pairs, lang, sourceLang }) => ({
      bed: bedOfPairs(pairs, name),
      places: pairs.map(placeOf),
      lang,
      sourceLang,
    })),
    unchecked,
    notices: [...opening.notices, ...datesNotice(filled.flatMap(({ pairs }) => pairs))],
    notes: [...new Set(notes)].map((note) =>
      files.length === 1 ? `${files[0].path}: ${note}` : note,
    ),
  };
}
