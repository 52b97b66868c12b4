// From a file of ratings to the human scores of a test bed.
import { CotejoError } from '../../base/errors.ts';
import { groupBy } from '../../base/memo.ts';
import { noticeOf } from '../../base/notices.ts';
import { plural } from '../../base/wording.ts';
import { formatOf } from '../../files/formats.ts';
import { gunzipped } from '../../files/gzip/format.ts';
import { decodeText, splitLines } from '../../files/text/decode.ts';
import type { InputFile } from '../../model/draft.ts';
import { parseScore } from '../../model/outside.ts';
import { segmentCount, type TestBed } from '../../model/testbed.ts';
import { scoreRows } from '../score-lines.ts';
import { ratingsOfTable } from './score-layouts.ts';
import {
  hasRatings,
  matchRatings,
  refuseRating,
  systemFinder,
  type HumanScores,
  type MatchedScores,
} from './scores.ts';
import { RatingTable } from './table.ts';

export interface HumanFileOptions {
  /** The column of scores, ranks or severities, where the header leaves a choice. */
  column?: string;
  /** The scores are penalties or times, and are negated. */
  lowerIsBetter?: boolean;
  /** Leave out the ratings of systems that are not in the test bed, in place of an error. */
  skipUnknown?: boolean;
  sheet?: string;
  encoding?: string;
}

/** Whether a file beside a bed's texts holds its ratings, as human.tsv does. */
export function isHumanFile(path: string): boolean {
  return /(^|[\\/])(human\.(tsv|csv|xlsx|jsonl)|human-scores[\\/].*\.seg\.score)(\.gz)?$/i.test(
    path,
  );
}

/** A line for each segment and no header: one system's scores, or "SYSTEM<tab>SCORE" in blocks. */
function readLines(
  file: InputFile,
  bed: TestBed,
  { encoding, skipUnknown }: HumanFileOptions,
): MatchedScores | undefined {
  if (!['text', 'tsv'].includes(formatOf(file))) return undefined;
  const rows = scoreRows(file.path, splitLines(decodeText(file.bytes, file.path, encoding)));
  if (!rows?.some(([, score]) => parseScore(score) !== null)) return undefined;
  const count = segmentCount(bed) + (bed.skipped ?? 0);
  const ratings = [...groupBy(rows, ([system]) => system)].flatMap(([system, own]) => {
    if (!system && bed.systems.length > 1)
      refuseRating(
        file.path,
        'these scores name no system. Give a table with system, segment and score.',
      );
    if (own.length < count || own.slice(count).some(([, score]) => score !== '')) {
      throw new CotejoError(
        'length-mismatch',
        `${file.path} has ${plural(own.length, 'line')}${system && ` for "${system}"`}, but the test bed has ` +
          `${plural(count, 'segment')}. Give a line for each, empty where it has no rating.`,
      );
    }
    return own.slice(0, count).map(([, score], line) => ({
      system,
      segment: line + 1,
      score: parseScore(score),
      place: file.path,
    }));
  });
  // In a shared task, people also rate the references.
  const isReference = (system: string): boolean =>
    bed.references.some(({ name }) => name === system) && systemFinder(bed)(system) === undefined;
  return matchRatings(
    bed,
    ratings.filter(({ system }) => !isReference(system)),
    { skipUnknown },
  );
}

async function readRows(
  file: InputFile,
  bed: TestBed,
  { column, skipUnknown, sheet, encoding }: HumanFileOptions,
): Promise<MatchedScores> {
  const findSystem = systemFinder(bed);
  const knows = (header: string): boolean => findSystem(header) !== undefined;
  const table = await RatingTable.read(file, {
    column,
    sheet,
    encoding,
    knows,
    sheetRemedy: { humanSheet: true },
  });
  const { ratings, listsOnlyErrors, hasIds } = ratingsOfTable(table, bed, column);
  const matched = matchRatings(bed, ratings, { skipUnknown, preferIds: hasIds });
  const notices = [...table.grid.notices, ...matched.notices];
  if (!listsOnlyErrors) return { scores: matched.scores, notices };

  const listed = matched.scores.filter((own) => hasRatings([own]));
  const unlisted = listed.flat().filter((score) => score === null).length;
  const notice = noticeOf(
    'only-errors-listed',
    `${file.path} lists only errors, so ${plural(unlisted, 'output')} without a row were taken ` +
      'to have none. If some were not rated, add a No-error row for each faultless one.',
  );
  return {
    scores: matched.scores.map((own) => (listed.includes(own) ? own.map((one) => one ?? 0) : own)),
    notices: unlisted > 0 ? [...notices, notice] : notices,
  };
}

function negated(scores: HumanScores): HumanScores {
  return scores.map((own) => own.map((score) => (score === null ? null : 0 - score)));
}

/** Reads scores, MQM errors or rankings from a table in any format. Raters are averaged. */
export async function readHumanScores(
  given: InputFile,
  bed: TestBed,
  options: HumanFileOptions = {},
): Promise<MatchedScores> {
  const file = await gunzipped(given);
  const { scores, notices } = readLines(file, bed, options) ?? (await readRows(file, bed, options));
  if (!hasRatings(scores)) {
    refuseRating(file.path, 'no row rates an output of this test bed. Check the file.');
  }
  return { scores: options.lowerIsBetter ? negated(scores) : scores, notices };
}
