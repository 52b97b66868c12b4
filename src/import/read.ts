// From users' files to a draft. Each format's code is loaded when a file needs it.
import { CotejoError } from '../base/errors.ts';
import { pacer } from '../base/pacing.ts';
import { annotationFormatOf } from '../files/annotation-formats.ts';
import type { FileTable } from '../files/format.ts';
import { formatOf, readTable } from '../files/formats.ts';
import { gunzipped } from '../files/gzip/format.ts';
import { FileError } from '../files/limits.ts';
import { fileNameOf, isHiddenName } from '../files/paths.ts';
import { decodeText } from '../files/text/decode.ts';
import type { Choices, Draft, InputFile, Part, Role } from '../model/draft.ts';
import { alignBySource } from './align.ts';
import { placeCampaign } from './campaign.ts';
import { markerNotices, trimBlankEndings } from './edges.ts';
import { chosenRole, hinted, type Found, type FileParts } from './found.ts';
import { gapNotices, sourceNotices } from './gaps.ts';
import { readPlain } from './plain.ts';
import { isExtra, placeFiles, type PlacedFile } from './roles/files.ts';
import { labelHint } from './roles/names.ts';
import { attachScores, nameParts } from './roles/naming.ts';
import { settleRoles } from './roles/settle.ts';
import { holdsOnlyScores, readScoreLines } from './score-lines.ts';
import { splitDocuments } from './wmt25.ts';

export { assembleBed } from './assemble.ts';
export { FileError } from '../files/limits.ts';

const PASTED = 'pasted cells';

/** Shared tasks' files are known by their content, whatever they are called. */
const MARKUP = /^\s*(<[?!][^>]*>\s*)*<(mteval|srcset|refset|tstset|dataset|tmx|xliff)[\s>]/i;

const byName = (a: InputFile, b: InputFile): number => (a.path < b.path ? -1 : 1);

async function unpacked(given: InputFile): Promise<InputFile[]> {
  const file = await gunzipped(given);
  if (!/\.zip$/i.test(file.path)) return [file];
  const { unzip } = await import('../files/zip/read.ts');
  const entries = unzip(file, (name) => !name.split(/[\\/]/).some(isHiddenName));
  if (entries.size === 0) throw new FileError('bad-file', file.path, 'the archive has no files.');
  const inner = [...entries]
    .map(([name, bytes]) => ({ path: `${file.path}/${name}`, bytes, role: file.role }))
    .filter(({ path }) => !file.role || !isExtra(path, true))
    .sort(byName);
  return Promise.all(inner.map(gunzipped));
}

async function tableReading(
  file: PlacedFile,
  table: FileTable,
  choices: Choices,
): Promise<FileParts> {
  const { tableParts } = await import('./roles/columns.ts');
  const { format, sheet, sheets, doubt } = table;
  const details = {
    ...(format === 'xlsx' ? { sheet, sheets } : { encoding: choices.encoding ?? 'utf-8' }),
    ...(format !== 'jsonl' && { header: table.headerRow !== undefined }),
    ...(doubt && { doubt }),
  };
  const parts = tableParts(file, table, choices);
  return { file: { path: file.path, format, ...details }, parts, notices: table.notices };
}

async function readFile(file: PlacedFile, all: Choices, isOnlyFile: boolean): Promise<FileParts> {
  const { path } = file;
  const own = Object.entries(all.files?.[path] ?? all.files?.[`${path}.gz`] ?? {}).filter(
    ([, value]) => value !== undefined,
  );
  const choices: Choices = { ...all, ...Object.fromEntries(own) };
  const format = formatOf(file);
  if (format === 'zip')
    throw new FileError('bad-file', path, 'an archive inside an archive is not read. Unpack it.');
  if (format === 'xml') return (await import('./bilingual.ts')).readXml(file.input, all);
  const mayBeScoreLines = file.hint === 'score' && (format === 'tsv' || format === 'csv');
  if (format === 'text' || mayBeScoreLines) {
    const text = decodeText(file.input.bytes, path, choices.encoding);
    if (MARKUP.test(text.slice(0, 1000)))
      return (await import('./bilingual.ts')).readXml(file.input, all);
    const reading = { path, format: 'text', encoding: choices.encoding ?? 'utf-8' };
    const annotated = annotationFormatOf(path, text);
    if (annotated) {
      const { readAnnotated } = await import('./annotated.ts');
      return { file: { ...reading, format: annotated }, ...readAnnotated(file, text, annotated) };
    }
    const isOpen = file.hint === 'unknown' && !isOnlyFile;
    if (isOpen && !chosenRole(choices.columns, fileNameOf(path)) && holdsOnlyScores(path, text))
      file.hint = 'score';
    const scores = file.hint === 'score' && readScoreLines(file, text);
    if (scores) return { file: reading, parts: scores, notices: [] };
    // Spreadsheets save tab-separated tables as .txt, and one column alone is no test bed.
    const isTable =
      isOnlyFile && file.hint === 'unknown' && /^(.*\n){0,5}.*\t/.test(text.slice(0, 5000));
    if (file.hint !== 'score' && !isTable)
      return { file: reading, ...readPlain(file, text, choices) };
  }
  const { isKnownHeader } = await import('./roles/columns.ts');
  return tableReading(
    file,
    await readTable(file.input, { ...choices, knows: isKnownHeader }),
    choices,
  );
}

function partOf(found: Found, choices: Choices): Part {
  const { key, origin, name, lines, system, higherIsBetter, path, label, lang, ids } = found;
  const { absent, place, hint, annotations, scored } = found;
  const chosen = choices.parts?.[key];
  const doubt = chosen?.role || found.isChosen ? undefined : found.doubt;
  const about = {
    system,
    higherIsBetter,
    path,
    label,
    lang,
    ids,
    absent,
    place,
    annotations,
    scored,
    doubt,
    ...chosen,
  };
  const stated = Object.entries(about).filter(([, value]) => value !== undefined);
  return { key, origin, role: hint as Role, name, lines, ...Object.fromEntries(stated) };
}

/** Outside scores follow their system when the user renames it. */
function followRenames(found: readonly Found[], choices: Choices): void {
  for (const score of hinted(found, 'score')) {
    const system = hinted(found, 'system').find(({ name }) => name === score.system);
    score.system = choices.parts?.[system?.key ?? '']?.name ?? score.system;
  }
}

async function draftOf(readings: Map<PlacedFile, FileParts>, choices: Choices): Promise<Draft> {
  const found = [...readings.values()].flatMap(({ parts }) => parts);
  for (const part of found) {
    const role = chosenRole(choices.columns, part.label ?? fileNameOf(part.path), part.name);
    if (role) Object.assign(part, { hint: role, isChosen: true });
  }
  // Ids that the user sets aside no longer align their file.
  for (const id of found.filter(({ label, ids }) => ids && labelHint(label ?? '') === 'id')) {
    const role = choices.parts?.[id.key]?.role ?? (id.isChosen ? id.hint : undefined);
    if (role === 'ignore')
      for (const part of found) if (part.path === id.path) part.ids = undefined;
  }
  const split = splitDocuments(found, choices);
  const byFile = new Map([...readings].map(([file, { parts }]) => [file, parts]));
  const sources = settleRoles(byFile, choices);
  alignBySource(found, [...sources]);
  for (const own of byFile.values()) {
    if (own[0]?.place?.kind !== 'cells') continue;
    (await import('./roles/columns.ts')).markAbsentReferences(hinted(own, 'reference'));
  }
  const isOneBed = readings.size === 1 && ![...readings.keys()][0].role;
  nameParts(found, isOneBed ? 1 : Math.max(2, readings.size));
  const orphans = attachScores(found, choices);
  followRenames(found, choices);
  const parts = found.map((part) => partOf(part, choices));
  trimBlankEndings(parts);
  const isExcused = (part: Part): boolean =>
    !!(found[parts.indexOf(part)].isChosen || choices.parts?.[part.key]?.role);
  const languageOf = (...roles: Role[]): string | undefined =>
    parts.find(({ role, lang }) => lang && roles.includes(role))?.lang;
  const [lang, sourceLang] = [languageOf('reference', 'system'), languageOf('source')];
  return {
    files: [...readings.values()].map(({ file }) => file),
    parts,
    ...(lang && { lang }),
    ...(sourceLang && { sourceLang }),
    notices: [
      ...[...readings.values()].flatMap(({ notices }) => notices),
      ...split,
      ...markerNotices(parts),
      ...orphans,
      ...gapNotices(parts),
      ...sourceNotices(
        parts,
        parts.filter((_, i) => sources.has(found[i])),
        isExcused,
      ),
    ],
  };
}

/**
 * Reads the files and guesses each part's role. A `FileError` names the file that it stopped at.
 * `earlier` has the columns of a bed that the files are added to.
 */
export async function draftBed(
  files: readonly InputFile[],
  choices: Choices = {},
  earlier?: FileParts,
): Promise<Draft> {
  const isShown = ({ path, role }: InputFile): boolean =>
    role !== undefined ||
    !(isHiddenName(fileNameOf(path)) || /(^|\/)(__MACOSX|\.git)\//.test(path));
  const all = (await Promise.all(files.filter(isShown).map(unpacked))).flat();
  const campaign = placeCampaign(all, choices);
  const { placed, extras, notices } = placeFiles(campaign ? all.filter(({ role }) => role) : all);
  placed.unshift(...(campaign?.placed ?? []));
  extras.push(...(campaign?.extras ?? []));
  if (placed.length === 0 && !earlier) {
    throw new CotejoError(
      'bad-input',
      "None of the files holds texts. Give plain text, CSV, TSV, XLSX, JSON Lines, TMX, XLIFF, or WMT's or mteval's files.",
    );
  }
  const readings = new Map<PlacedFile, FileParts>();
  if (earlier) {
    const { path } = earlier.file;
    readings.set({ path, input: { path, bytes: new Uint8Array() }, hint: 'unknown' }, earlier);
  }
  const seen = new Map<string, number>();
  const pause = pacer(undefined);
  for (const file of placed) {
    const reading = await readFile(file, choices, placed.length === 1 && !earlier);
    // One file may be given twice, as a reference and as an output.
    const count = (seen.get(file.path) ?? 0) + 1;
    seen.set(file.path, count);
    if (count > 1) for (const part of reading.parts) part.key += `@${count}`;
    for (const part of reading.parts) part.metric = file.metric;
    if (file.hint === 'score' && hinted(reading.parts, 'score').length === 0)
      throw new FileError(
        'bad-file',
        file.path,
        'there are no scores of segments in it. Give a number for each.',
      );
    readings.set(file, reading);
    await pause();
  }
  const draft = await draftOf(readings, choices);
  draft.files[0].doubt ??= campaign?.doubt;
  return { ...draft, extras, notices: [...notices, ...draft.notices] };
}

/** Reads cells that were copied from a spreadsheet. */
export async function draftPasted(text: string, choices: Choices = {}): Promise<Draft> {
  const [{ readDelimited }, { isKnownHeader }] = await Promise.all([
    import('../files/csv/read.ts'),
    import('./roles/columns.ts'),
  ]);
  const options = { ...choices, ...choices.files?.[PASTED], knows: isKnownHeader };
  const table = { format: 'tsv' as const, ...readDelimited(text, PASTED, '\t', options) };
  const file: PlacedFile = {
    path: PASTED,
    input: { path: PASTED, bytes: new Uint8Array() },
    hint: 'unknown',
  };
  const reading = await tableReading(file, table, choices);
  delete reading.file.encoding;
  return draftOf(new Map([[file, reading]]), choices);
}
