// When another tab has saved the study meanwhile, and only ratings and decisions differ, both
// tabs' work is kept. Any other difference is left for the user to settle.
import { joinRounds } from '../../src/rating/log.ts';
import { ROUND } from '../../src/rating/round.ts';
import type { Autosave } from '../../src/storage/autosave.ts';
import { checkStudy, PROJECT } from '../../src/storage/project.ts';
import { readSection, type Study } from '../../src/storage/study.ts';
import { STUDIES } from '../../src/study/storage.ts';
import { onChange } from '../state/changes.ts';
import { store } from '../state/store.ts';

function allButRound(study: Study): string {
  const sections = { ...study.sections, [ROUND.name]: { version: 0, data: null } };
  return JSON.stringify(checkStudy({ ...study, sections }, PROJECT.version, 'The study'));
}

async function join(saver: Autosave<Study>): Promise<void> {
  const { value: study, receipt } = await STUDIES.load(saver.receipt?.id ?? '');
  if (store.saver !== saver || saver.state !== 'conflict') return;
  const [mine, theirs] = [store.section(ROUND), readSection(study, ROUND)];
  const joined = mine && theirs && joinRounds(mine, theirs);
  if (!joined || allButRound(study) !== allButRound(store.study)) return;
  saver.receipt = { ...receipt, body: store.study.bed };
  store.setSection(ROUND, joined);
  await saver.save();
}

let wasInConflict = false;

onChange(() => {
  const { saver } = store;
  const isNew = saver.state === 'conflict' && !wasInConflict;
  wasInConflict = saver.state === 'conflict';
  // If the study was erased or cannot be read, the shell's notice of the conflict stays.
  if (isNew) join(saver).catch(() => undefined);
});
