// What each of a set of files is, from its name and its folders.
import { wordsOf } from '../../base/names.ts';
import { noticeOf, type Notice } from '../../base/notices.ts';
import { formatOf, isSupported } from '../../files/formats.ts';
import { extensionOf, fileNameOf, foldersOf, stemOf } from '../../files/paths.ts';
import { languageNamed } from '../../language/names.ts';
import type { Hint, InputFile } from '../../model/draft.ts';
import { metricIn } from '../../model/outside.ts';
import { textHint } from './names.ts';

export interface PlacedFile extends Omit<InputFile, 'bytes'> {
  /** Its bytes may be read only when they are asked for. */
  input: InputFile;
  hint: Hint;
  /** The role comes from the user or from a folder, so it holds whatever the file's headers say. */
  isPlaced?: boolean;
  lang?: string;
  /** Where the folder's layout gives a better name than the file's. */
  name?: string;
  /** It is among a shared task's files, whose scores all rise with quality. */
  isOfCampaign?: boolean;
}

const FOLDERS: [RegExp, Hint][] = [
  [/^(refs?|references?|referencias?)$/, 'reference'],
  [/^(systems?|sys|sistemas?|(system |mt )?outputs?|hyps?|hypotheses|mt|salidas)$/, 'system'],
  [/^(sources?|src|fuentes?|originals?)$/, 'source'],
  [/^(metric )?scores$/, 'score'],
];

const PAPERWORK = /^(readme|leeme|licen[cs]e|licencia|copying|notice|changelog|citation)\b/;
const OTHER_TEXT = /^(origin ids?|notes?|notas|metadata|manifest|checksums?|makefile)$/;
const OTHER_TABLE = /^(human|errors?|glossary|glosario|ratings?|mqm|terms|synonyms)\b/;
const OTHER_EXTENSION = /^(md|rst|py|sh|js|ipynb|log|ya?ml|toml|ini|cfg|bak|bib|tex)$/;

function folderHint(folders: readonly string[]): Hint | undefined {
  return folders
    .map((folder) => FOLDERS.find(([pattern]) => pattern.test(wordsOf(folder)))?.[1])
    .findLast((hint) => hint !== undefined);
}

/** Whether a file among others holds something else than the texts. */
export function isExtra(path: string, isInRoleFolder: boolean): boolean {
  const words = wordsOf(stemOf(path));
  if (!isSupported(path)) return !isInRoleFolder;
  if (PAPERWORK.test(words) || OTHER_EXTENSION.test(extensionOf(path))) return true;
  if (isInRoleFolder) return false;
  const format = formatOf({ path });
  return (
    OTHER_TEXT.test(words) || (format !== 'text' && format !== 'xml' && OTHER_TABLE.test(words))
  );
}

function nameHint(path: string, others: readonly string[]): Pick<PlacedFile, 'hint' | 'lang'> {
  const stem = stemOf(path);
  if (/^(doc(ument|umento)?s?( ?ids?)?)$/.test(wordsOf(stem))) return { hint: 'document' };
  if (/^(seg(ment)? ?)?ids?$/.test(wordsOf(stem))) return { hint: 'id' };
  if (metricIn(stem) && /^(score|seg)?s?$/.test(wordsOf(stem.replace(metricIn(stem) ?? '', ''))))
    return { hint: 'score' };
  // In "source.out" the stem decides, and in "test.ref" the extension.
  const hint = [stem, extensionOf(path)].map(textHint).find((one) => one !== 'unknown');
  if (hint) return { hint };
  // "test.en" beside "test.es" is a pair, but "deepl.es" alone is a system.
  const suffix = extensionOf(path).length === 2 ? languageNamed(extensionOf(path)) : undefined;
  const hasTwin =
    suffix &&
    others.some(
      (other) =>
        other !== path &&
        fileNameOf(other).startsWith(`${stem}.`) &&
        extensionOf(other) !== extensionOf(path),
    );
  const lang = languageNamed(stem) ?? (hasTwin ? suffix : undefined);
  return lang ? { hint: 'language', lang } : { hint: 'unknown' };
}

function sharedDepth(paths: readonly string[]): number {
  const [first = [], ...rest] = paths.map(foldersOf);
  const depth = first.findIndex((folder, i) => rest.some((folders) => folders[i] !== folder));
  return depth < 0 ? first.length : depth;
}

export function placeFiles(files: readonly InputFile[]): {
  placed: PlacedFile[];
  extras: InputFile[];
  notices: Notice[];
} {
  const loose = files.filter(({ role }) => !role).map(({ path }) => path);
  // The folders that all files share are where the bed is kept, and say nothing of roles.
  const depth = sharedDepth(loose);
  const hintOfFolders = (path: string): Hint | undefined =>
    folderHint(foldersOf(path).slice(depth));
  const systemsFile = loose.find((path) => hintOfFolders(path) === 'system');
  const above = foldersOf(systemsFile ?? '');
  const root = above.slice(
    0,
    above.findLastIndex((folder) => folderHint([folder]) === 'system'),
  );
  const placed: PlacedFile[] = [];
  const extras: InputFile[] = [];
  const strays: string[] = [];
  for (const file of files) {
    const { path, role, metric } = file;
    const about = { input: file, path, role, metric };
    const fixed = role ?? hintOfFolders(path);
    if (!role && loose.length > 1 && isExtra(path, fixed !== undefined)) extras.push(file);
    else if (fixed) placed.push({ ...about, hint: fixed, isPlaced: true });
    else {
      const guess = nameHint(path, loose);
      // A bed in one file may be called anything, such as "mt.csv" or "comet.xlsx".
      if (files.length === 1) Object.assign(guess, { hint: 'unknown', lang: undefined });
      // A bed that has a folder of systems keeps them all there.
      const isInBed = systemsFile && root.every((folder, i) => foldersOf(path)[i] === folder);
      if (!isInBed || guess.hint !== 'unknown') placed.push({ ...about, ...guess });
      else {
        extras.push(file);
        strays.push(fileNameOf(path));
      }
    }
  }
  const notices = strays.length
    ? [
        noticeOf(
          'stray-files',
          `Left out, being outside the folders of references and systems: ${strays.join(', ')}.`,
        ),
      ]
    : [];
  return { placed, extras, notices };
}
