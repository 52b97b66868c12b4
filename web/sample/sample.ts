// The sample study. All of its text is model-written, the references and the outputs included.
import type { Column } from '../../src/model/testbed.ts';
import { emptyStudy, type Study } from '../../src/storage/study.ts';
import { withSampleRatings } from '../rating/sample.ts';
import questions from './questions.txt?raw';

const REFERENCES = ['formal-1', 'formal-2', 'everyday-1', 'everyday-2'];

/** Faithful; fluent but familiar in tone; word for word; and short, with dangerous slips. */
const SYSTEMS = ['careful', 'casual', 'literal', 'hasty'];

export function sampleStudy(): Study {
  // A question is three lines: its topic and source, its references, and the systems' outputs.
  const rows = questions
    .trim()
    .split(/\r?\n\r?\n/)
    .map((question) => question.split(/ \| |\r?\n/));
  const [documents, source, ...rest] = ['topic', 'source', ...REFERENCES, ...SYSTEMS].map(
    (name, column): Column => ({ name, lines: rows.map((row) => row[column]) }),
  );
  const references = rest.slice(0, REFERENCES.length);
  return withSampleRatings({
    name: 'Medical questions',
    modelWritten: true,
    bed: { documents, source, references, systems: rest.slice(REFERENCES.length) },
    settings: {
      ...emptyStudy().settings,
      metrics: ['chrf', 'bleu', 'ter'],
      lang: 'es',
      sourceLang: 'en',
      referenceSets: [
        { name: 'formal', references: REFERENCES.slice(0, 2) },
        { name: 'everyday', references: REFERENCES.slice(2) },
      ],
    },
    sections: {},
  });
}
