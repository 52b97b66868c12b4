import { describe, expect, it } from 'vitest';
import { emptyStudy, readSection } from '../../src/storage/study.ts';
import { columnsToChoose, readScoresFile } from '../../src/study/human-files.ts';
import { followSystems, HUMAN_SCORES, scoresFor } from '../../src/study/human-scores.ts';

const bedOf = (systems) => ({
  systems: Object.entries(systems).map(([name, lines]) => ({ name, lines })),
  references: [],
});
const bed = bedOf({ a: ['one', 'two'], b: ['uno', 'dos'] });
const read = (text, formerNames?) =>
  readScoresFile({ file: { path: 'h.csv', bytes: Buffer.from(text) } }, bed, formerNames);
const SCORES = 'system,segment,score\na,1,1\na,2,2\nb,1,3\nb,2,4\n';

describe("a study's human scores", () => {
  it('open whole from version 1', () => {
    const data = {
      file: 'human.tsv',
      warnings: ['Kept.'],
      systems: [{ name: 'b', scores: [-5, null] }],
    };
    const [file] = readSection(
      { ...emptyStudy(), sections: { humanScores: { version: 1, data } } },
      HUMAN_SCORES,
    );
    expect([file.file, file.columns[0].warnings]).toEqual(['human.tsv', ['Kept.']]);
    expect(scoresFor(file, bed)).toEqual([
      [null, null],
      [-5, null],
    ]);
  });

  it('leave the choice to the user where no column is plainly the one', async () => {
    const error = await read('system,segment,speed,charm\na,1,1,5\nb,1,2,6\n').catch((one) => one);
    expect(columnsToChoose(error).map(({ name }) => name)).toEqual(['speed', 'charm']);
  });

  it('may call a system by its former name', async () => {
    const file = await read(SCORES.replaceAll('\na,', '\nold,'), [{ name: 'a', former: 'old' }]);
    expect(scoresFor(file, bed)).toEqual([
      [1, 2],
      [3, 4],
    ]);
  });

  it('never pass to an output that was not rated', async () => {
    const follow = async (systems, renames) => {
      const after = bedOf(systems);
      const { files, lost } = followSystems(
        [await read(SCORES)],
        [bed, after],
        new Map(Object.entries(renames)),
      );
      return [scoresFor(files[0], after), lost];
    };
    expect(await follow({ a: ['one', 'new'] }, { a: 'a' })).toEqual([[[1, null]], 1]);
    expect(await follow({ a: ['uno', 'dos'] }, { b: 'a' })).toEqual([[[3, 4]], 2]);
    expect(await follow({ c: ['one', 'two'], a: ['x', 'y'] }, { a: 'c' })).toEqual([
      [
        [1, 2],
        [null, null],
      ],
      0,
    ]);
  });
});
