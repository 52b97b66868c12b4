// The workbook that a rater fills in. It teaches the scale in the packet's own words.
import { isFourPoint } from '../../src/import/ratings/scale.ts';
import { isPair } from '../../src/rating/answer.ts';
import type { Assignment } from '../../src/rating/assignment.ts';
import { xlsxForm } from '../../src/report/xlsx-form.ts';
import { scaleOptions, WORDS } from './rater/options.ts';

const [USUAL_TEXT, WIDEST_TEXT, LINES_IN_A_ROW] = [48, 120, 20];

/** It has the ratings only: pairs are ranked in a packet. */
export function blindSheet(assignment: Assignment): Promise<Uint8Array<ArrayBuffer>> {
  const { tasks, rater, scale, language, instructions, showsReference } = assignment;
  const words = WORDS[language];
  const { sheet } = words;
  const rated = tasks.filter(({ item }) => !isPair(item));
  const options = scaleOptions(scale, words).toReversed();
  const columns = showsReference ? sheet.columns.with(2, sheet.reference) : sheet.columns;
  // A row's height has a limit, so long texts get wider columns.
  const longest = rated.reduce(
    (most, { source, translations }) => Math.max(most, source.length, translations[0].length),
    0,
  );
  const text = Math.min(WIDEST_TEXT, Math.max(USUAL_TEXT, Math.ceil(longest / LINES_IN_A_ROW)));
  return xlsxForm({
    name: sheet.name,
    columns: [8, 14, text, text, 22, 30, 40].map((width, at) => ({ width, header: columns[at] })),
    rows: rated.map(({ item, source, translations }) => [
      item,
      rater.name,
      source,
      translations[0],
    ]),
    choice: {
      column: 4,
      prompt: sheet.prompt,
      options: options.map(({ name, code = '', definition = '', example = '' }) => [
        ...[name, definition, example, code],
      ]),
    },
    guide: {
      name: words.guide,
      title: words.title,
      paragraphs: [
        words.welcome(rated.length),
        sheet.howTo,
        ...(instructions ? [`${words.instructions}: ${instructions}`] : []),
        ...(isFourPoint(scale) ? [`${words.examplesOf} “${words.exampleSource}”`] : []),
      ],
    },
  });
}
