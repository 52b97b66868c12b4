// The files of human scores that a study keeps.
import { type Source } from '../../src/api/study-scores.ts';
import { readScoresFile, type HumanInput } from '../../src/study/human-files.ts';
import { HUMAN_SCORES, type ScoresFile } from '../../src/study/human-scores.ts';
import { store } from '../state/store.ts';
import { setView } from './view-state.ts';

/** For an export, which has no fields to show these. */
export function describeSource({ name, stored }: Source): string {
  const column = stored?.columns[stored.column].name;
  const details = [
    column && `column ${column}`,
    stored?.lowerIsBetter && 'lower is better, so negated',
  ];
  return [name, ...details].filter(Boolean).join(', ');
}

function storedFiles(): readonly ScoresFile[] {
  return store.section(HUMAN_SCORES) ?? [];
}

export function changeScores(name: string, change: Partial<ScoresFile>): void {
  const files = storedFiles().map((one) => (one.file === name ? { ...one, ...change } : one));
  store.setSection(HUMAN_SCORES, files);
}

export function removeScores(name: string): void {
  if (!confirm(`Remove the human scores of “${name}” from this study?`)) return;
  store.setSection(
    HUMAN_SCORES,
    storedFiles().filter(({ file }) => file !== name),
  );
}

/** A new copy of a file takes the earlier one's place, with its column and direction. */
export function keepScores(added: ScoresFile): void {
  const earlier = storedFiles().find(({ file }) => file === added.file);
  setView({ source: added.file });
  if (!earlier) return store.setSection(HUMAN_SCORES, [...storedFiles(), added]);
  const column = added.columns.findIndex(
    ({ name }) => name === earlier.columns[earlier.column].name,
  );
  changeScores(added.file, {
    ...added,
    ...(column >= 0 && { column, lowerIsBetter: earlier.lowerIsBetter }),
  });
}

/** A file that cannot be read throws, and leaves the scores that were there. */
export async function loadScores(input: HumanInput): Promise<void> {
  const { saver, study } = store;
  const read = study.bed && (await readScoresFile(input, study.bed, study.formerNames));
  if (read && saver === store.saver) keepScores(read);
}
