import { Desk } from '../../src/medical/desk.ts';
import { judgeSome } from '../../src/medical/judging.ts';
import { onRemoval } from '../../src/storage/removals.ts';
import { activity } from '../state/activity.ts';
import { changed } from '../state/changes.ts';

export const desk = new Desk({
  changed,
  // Even one corrected row goes to the worker, which has its language's lists ready.
  run: (stage, work) => activity.run(stage, (options) => work({ ...options, workers: 1 })),
  report: (error) => activity.report(error),
  confirm: (question) => confirm(question),
  judge: judgeSome,
  isInUse: () =>
    document.querySelector('cj-row-card:focus-within, cj-row-card button:hover') !== null ||
    scrollY > innerHeight / 2,
});

onRemoval((id) => desk.saver?.removed(id));

addEventListener('beforeunload', (event) => {
  if (desk.hasUnsavedWork) event.preventDefault();
});
