// Human scores as a study keeps them. docs/workbench.md has the format.
import * as v from 'valibot';
import { CotejoError } from '../base/errors.ts';
import { hasRatings, type HumanScores } from '../import/ratings/scores.ts';
import type { TestBed } from '../model/testbed.ts';
import type { Section } from '../storage/study.ts';
import type { Renames } from './renaming.ts';

const SCORES = {
  warnings: v.array(v.string()),
  systems: v.array(v.object({ name: v.string(), scores: v.array(v.nullable(v.number())) })),
};

const VERSION_1 = v.object({ file: v.string(), ...SCORES });

const FILE = v.object({
  file: v.string(),
  lowerIsBetter: v.boolean(),
  /** The place in `columns` of the one in use. */
  column: v.number(),
  /** Each that could hold the scores, as written. The name is empty where no one column holds them. */
  columns: v.array(v.object({ name: v.string(), ...SCORES })),
});

const FILES = v.array(
  v.pipe(
    FILE,
    v.check(({ column, columns }) => column in columns),
  ),
);

export type ScoresFile = v.InferOutput<typeof FILE>;
export type ScoresColumn = ScoresFile['columns'][number];

export const HUMAN_SCORES: Section<readonly ScoresFile[]> = {
  name: 'humanScores',
  version: 2,
  read(data, version) {
    if (version === 1 && v.is(VERSION_1, data)) {
      const { file, ...scores } = data;
      return [{ file, lowerIsBetter: false, column: 0, columns: [{ name: '', ...scores }] }];
    }
    if (v.is(FILES, data)) return data;
    throw new CotejoError(
      'bad-file',
      "This study's human scores are damaged. Load their file again.",
    );
  },
};

/** Higher is better. Undefined if none of the scores fits the bed's systems any more. */
export function scoresFor(file: ScoresFile, bed: TestBed): HumanScores | undefined {
  const { systems } = file.columns[file.column];
  const scores = bed.systems.map(({ name, lines }) => {
    const own = systems.find((one) => one.name === name && one.scores.length === lines.length);
    if (!own) return lines.map(() => null);
    return file.lowerIsBetter
      ? own.scores.map((one) => (one === null ? null : 0 - one))
      : own.scores;
  });
  return hasRatings(scores) ? scores : undefined;
}

/**
 * The scores for a study whose bed changes. They follow renamed systems, and wait for those that
 * are left out. `lost` counts the scores in use whose output is no longer the one that was rated.
 */
export function followSystems(
  files: readonly ScoresFile[],
  [before, after]: [TestBed, TestBed],
  renames: Renames,
): { files: ScoresFile[]; lost: number } {
  let lost = 0;
  const linesOf = (bed: TestBed, wanted: string): readonly string[] | undefined =>
    bed.systems.find(({ name }) => name === wanted)?.lines;
  const taken = new Set(renames.values());
  const follow = ({ systems }: ScoresColumn, counts: boolean): ScoresColumn['systems'] =>
    systems.flatMap(({ name: old, scores }) => {
      const name = renames.get(old) ?? old;
      const [was, is] = [linesOf(before, old), linesOf(after, name)];
      const isDisplaced = !renames.has(old) && taken.has(old);
      const kept = scores.map((score, at) => {
        if (!isDisplaced && (!was || !is || was[at] === is[at])) return score;
        if (counts && score !== null) lost++;
        return null;
      });
      if (isDisplaced) return [];
      return { name, scores: was && is ? is.map((_, at) => kept[at] ?? null) : kept };
    });
  const followed = files.map((file) => ({
    ...file,
    columns: file.columns.map((one, at) => ({ ...one, systems: follow(one, at === file.column) })),
  }));
  return { files: followed, lost };
}
