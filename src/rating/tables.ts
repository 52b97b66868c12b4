// A round as tables that `agree` and `correlate` read.
import { categoriesOf } from '../import/ratings/scale.ts';
import { isUntranslated } from '../import/ratings/untranslated.ts';
import type { Cell, Table } from '../report/table.ts';
import type { Items } from './items.ts';
import { placedAnswers } from './judged.ts';
import type { RatingRound } from './round.ts';

function number(value: number): Cell {
  return { value, digits: 0 };
}

/** Like a test bed's human.tsv. */
export function ratingsTable(round: RatingRound, items: Items): Table {
  const { labels, values = [] } = categoriesOf(round.plan.scale);
  const { source, systems } = items.bed;
  const rated = placedAnswers(round, items).filter(({ rival }) => rival === undefined);
  return {
    title: 'Ratings',
    header: 'system segment rater score label group untranslated comment correction'.split(' '),
    rows: rated.map(({ system, segment, entry, category, group }) => [
      ...[items.nameOf(system), number(segment + 1), entry.rater],
      ...[number(values[category]), labels[category], group],
      number(Number(isUntranslated(source?.lines[segment], systems[system].lines[segment]))),
      ...[entry.comment ?? '', entry.correction ?? ''],
    ]),
  };
}

/** Two rows for each judgement, which share a block. Rank 1 is the better, and a tie is 1 and 1. */
export function rankingsTable(round: RatingRound, items: Items): Table {
  const ranked = placedAnswers(round, items).filter(({ rival }) => rival !== undefined);
  return {
    title: 'Rankings',
    header: ['system', 'segment', 'rater', 'rank', 'block', 'group', 'comment'],
    rows: ranked.flatMap(({ system, rival = 0, segment, entry, category, group }, block) =>
      [system, rival].map((own, side) => [
        ...[items.nameOf(own), number(segment + 1), entry.rater],
        ...[number(category === 2 * side ? 2 : 1), number(block + 1), group, entry.comment ?? ''],
      ]),
    ),
  };
}
