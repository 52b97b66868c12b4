import { Desk } from '../../src/medical/desk.ts';
import { activity } from '../state/activity.ts';
import { changed } from '../state/changes.ts';

export const PAGE_SIZE = 25;

export const desk = new Desk({
  changed,
  run: (stage, work) => activity.run(stage, work),
  report: (error) => activity.report(error),
  confirm: (question) => confirm(question),
});

addEventListener('beforeunload', (event) => {
  if (desk.hasUnsavedWork) event.preventDefault();
});
