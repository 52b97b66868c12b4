// Imported annotations come from users' files and programs, so they are checked before use.
import { CotejoError } from '../base/errors.ts';
import { noticeOf, type Notice } from '../base/notices.ts';
import { plural } from '../base/wording.ts';
import { problemOf } from '../model/annotation-problems.ts';
import { originOf, type Column } from '../model/testbed.ts';
import { LAYER_NAMES, LAYERS } from './availability.ts';

function gapsOf(column: Column<string | null>): Notice[] {
  const analysed = (column.annotations ?? []).filter((annotation) => annotation?.forms.length);
  return LAYERS.flatMap((layer) => {
    const missing = analysed.filter((annotation) => !annotation?.[layer]).length;
    if (layer === 'relations' || missing === 0 || missing === analysed.length) return [];
    return noticeOf(
      'missing-layer',
      `${originOf(column)} has no ${LAYER_NAMES[layer]} for ${plural(missing, 'segment')}. There the ` +
        'metrics that read them find nothing to match, or back off to the overlap of words.',
    );
  });
}

/** Refuses annotations that are malformed or belong to other texts, and gives notices. */
export function checkImports(columns: Column<string | null>[]): Notice[] {
  for (const column of columns) {
    column.annotations?.forEach((annotation, segment) => {
      if (!annotation || !column.lines[segment]) return;
      const problem =
        annotation.text === column.lines[segment] ? problemOf(annotation) : 'it is of another text';
      if (!problem) return;
      throw new CotejoError(
        'bad-input',
        `${originOf(column)}, segment ${segment + 1}: the annotation cannot be used, as ${problem}.`,
      );
    });
  }
  return columns.flatMap(gapsOf);
}
