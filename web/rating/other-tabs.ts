// When another tab has saved the study meanwhile, and only ratings and decisions differ, both
// tabs' work is kept. Any other difference is left for the user to settle.
import { checkStudy, PROJECT_VERSION } from '../../src/project/file.ts';
import { loadStudy } from '../../src/project/storage.ts';
import { readSection, type Study } from '../../src/project/study.ts';
import { joinReviews } from '../../src/review/entries.ts';
import { REVIEW } from '../../src/review/review.ts';
import { onChange } from '../state/changes.ts';
import type { Saver } from '../state/saver.ts';
import { store } from '../state/store.ts';

function allButReview(study: Study): string {
  const sections = { ...study.sections, [REVIEW.name]: { version: 0, data: null } };
  return JSON.stringify(checkStudy({ ...study, sections }, PROJECT_VERSION, 'The study'));
}

async function join(saver: Saver): Promise<void> {
  const { study, receipt } = await loadStudy(saver.receipt?.id ?? '');
  if (store.saver !== saver || saver.state !== 'conflict') return;
  const [mine, theirs] = [store.section(REVIEW), readSection(study, REVIEW)];
  const joined = mine && theirs && joinReviews(mine, theirs);
  if (!joined || allButReview(study) !== allButReview(store.study)) return;
  saver.receipt = { ...receipt, bed: store.study.bed };
  store.setSection(REVIEW, joined);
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
