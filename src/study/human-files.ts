// Reads a file of human scores for a study. Every column that could hold them is read at once, so
// that the user can choose another later, when the file is no longer at hand.
import { messagesOf } from '../base/notices.ts';
import { readTable } from '../files/formats.ts';
import {
  isHumanFile,
  readHumanScores,
  type HumanFileOptions,
} from '../import/ratings/read-scores.ts';
import { hasRatings } from '../import/ratings/scores.ts';
import { RatingTable } from '../import/ratings/table.ts';
import type { Draft, InputFile, Part } from '../model/draft.ts';
import { parseScore } from '../model/outside.ts';
import type { TestBed } from '../model/testbed.ts';
import type { Study } from '../storage/study.ts';
import type { ScoresColumn, ScoresFile } from './human-scores.ts';
import type { Given } from './preview.ts';

export interface HumanInput extends Omit<HumanFileOptions, 'column' | 'lowerIsBetter'> {
  file: InputFile;
  /** Where the file is the bed's own table: the headers of its ratings. */
  headers?: string[];
  /** Whether the file came with the bed, and so calls the systems what the bed's files do. */
  isBedsOwn?: boolean;
}

/** Each one reads the file again. */
const MAX_COLUMNS = 12;

async function numericHeaders({ file, sheet, encoding }: HumanInput): Promise<string[]> {
  const { grid, roles } = await RatingTable.read(file, { sheet, encoding });
  const labels = [roles.system, roles.segment, roles.rater];
  const isNumeric = (column: number): boolean =>
    grid.rows.every((row) => !Number.isNaN(parseScore(row[column])));
  return grid.header.filter(
    (name, column) =>
      name !== '' && !labels.includes(column) && !/(^|[\W_])id$/i.test(name) && isNumeric(column),
  );
}

async function readColumns(
  input: HumanInput,
  bed: TestBed,
  names: string[],
): Promise<ScoresColumn[]> {
  const read = async (column?: string): Promise<ScoresColumn> => {
    const { scores, notices } = await readHumanScores(input.file, bed, { ...input, column });
    const systems = names.map((name, system) => ({ name, scores: [...scores[system]] }));
    return { name: column ?? '', warnings: messagesOf(notices), systems };
  };
  const headers = input.headers ?? (await numericHeaders(input).catch(() => []));
  const [usual, ...named] = await Promise.allSettled(
    [undefined, ...headers.slice(0, MAX_COLUMNS)].map(read),
  );
  const columns = named.flatMap((one) => (one.status === 'fulfilled' ? one.value : []));
  if (usual.status === 'rejected') {
    if (input.headers && columns.length > 0) return columns;
    // Which of several columns is meant is for the user to say.
    throw Object.assign(usual.reason, { columns });
  }
  const scoresOf = ({ systems }: ScoresColumn): string => JSON.stringify(systems);
  const first = columns.find((one) => scoresOf(one) === scoresOf(usual.value)) ?? usual.value;
  return [first, ...columns.filter((one) => one !== first)];
}

/** The columns that the user could choose, where an error says that the file leaves a choice. */
export function columnsToChoose(error: unknown): ScoresColumn[] {
  return (error as { columns?: ScoresColumn[] }).columns ?? [];
}

export function scoresFileOf(
  { file, sheet }: HumanInput,
  columns: ScoresColumn[],
  column = 0,
): ScoresFile {
  return {
    file: sheet ? `${file.path}, ${sheet}` : file.path,
    lowerIsBetter: false,
    column,
    columns,
  };
}

/** The file may call renamed systems by their former names: it is read in the way that finds more. */
export async function readScoresFile(
  input: HumanInput,
  bed: TestBed,
  formerNames: Study['formerNames'] = [],
): Promise<ScoresFile> {
  const names = bed.systems.map(({ name }) => name);
  const systems = bed.systems.map((system) => ({
    ...system,
    name: formerNames.find(({ name }) => name === system.name)?.former ?? system.name,
  }));
  const beds = formerNames.length > 0 ? [bed, { ...bed, systems }] : [bed];
  if (input.isBedsOwn) beds.reverse();
  const readings = await Promise.allSettled(beds.map((one) => readColumns(input, one, names)));
  const ratedCount = ([first]: ScoresColumn[]): number =>
    first.systems.filter(({ scores }) => hasRatings([scores])).length;
  const [columns] = readings
    .flatMap((one) => (one.status === 'fulfilled' ? [one.value] : []))
    .sort((a, b) => ratedCount(b) - ratedCount(a));
  if (!columns) throw (readings[0] as PromiseRejectedResult).reason;
  return scoresFileOf(input, columns);
}

export async function sheetsOf(file: InputFile): Promise<string[]> {
  return (await readTable(file, {}).catch(() => undefined))?.sheets ?? [];
}

export function holdsHumanScores({ role, label = '', lines }: Part): boolean {
  return role === 'ignore' && /^human/i.test(label) && lines.some((line) => line.trim() !== '');
}

/** A bed's own ratings: files such as human.tsv, and a `human` column in its table. */
export function humanInputsOf(given: Given, draft: Draft): HumanInput[] {
  // They may rate systems that were left out.
  const own = { isBedsOwn: true, skipUnknown: true };
  const beside = (draft.extras ?? []).filter(({ path }) => isHumanFile(path));
  const tables = draft.files.flatMap(({ path, sheet, encoding }) => {
    const parts = draft.parts.filter((part) => part.path === path && holdsHumanScores(part));
    const file =
      'cells' in given
        ? { path: `${path}.tsv`, bytes: new TextEncoder().encode(given.cells) }
        : given.files.find((one) => one.path === path);
    const headers = [...new Set(parts.map(({ label = '' }) => label))];
    return file && parts.length > 0 ? { ...own, file, sheet, encoding, headers } : [];
  });
  return [...beside.map((file) => ({ ...own, file })), ...tables];
}
