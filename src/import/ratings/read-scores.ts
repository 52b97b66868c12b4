// From a file of ratings to the human scores of a test bed.
import { CotejoError } from '../../base/errors.ts';
import { noticeOf } from '../../base/notices.ts';
import { plural } from '../../base/wording.ts';
import { formatOf } from '../../files/formats.ts';
import { decodeText, splitLines } from '../../files/text/decode.ts';
import type { InputFile } from '../../model/draft.ts';
import { parseScore } from '../../model/outside.ts';
import { segmentCount, type TestBed } from '../../model/testbed.ts';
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
  return /(^|[\\/])human\.(tsv|csv|xlsx|jsonl)$/i.test(path);
}

/** One system's scores, a line for each segment and no header. */
function readLines(file: InputFile, bed: TestBed, encoding?: string): MatchedScores | undefined {
  if (!['text', 'tsv'].includes(formatOf(file))) return undefined;
  const scores = splitLines(decodeText(file.bytes, file.path, encoding)).map(parseScore);
  if (scores.some(Number.isNaN) || !hasRatings([scores])) return undefined;
  if (bed.systems.length > 1) {
    const problem = 'these scores name no system. Give a table with system, segment and score.';
    refuseRating(file.path, problem);
  }
  if (scores.length === segmentCount(bed)) return { scores: [scores], notices: [] };
  throw new CotejoError(
    'length-mismatch',
    `${file.path} has ${plural(scores.length, 'line')}, but the test bed has ` +
      `${plural(segmentCount(bed), 'segment')}. Give a line for each, empty where it has no rating.`,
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
  file: InputFile,
  bed: TestBed,
  options: HumanFileOptions = {},
): Promise<MatchedScores> {
  const { scores, notices } =
    readLines(file, bed, options.encoding) ?? (await readRows(file, bed, options));
  if (!hasRatings(scores)) {
    refuseRating(file.path, 'no row rates an output of this test bed. Check the file.');
  }
  return { scores: options.lowerIsBetter ? negated(scores) : scores, notices };
}
