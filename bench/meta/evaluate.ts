// Prints the tables of docs/meta-evaluation.md, and the sets for `ulc`: npm run evaluate:metrics
import { judgedOf, pointsOf } from '../../src/analysis/correlate.ts';
import { pearson } from '../../src/analysis/correlation/coefficients.ts';
import { LEVELS } from '../../src/metrics/metric.ts';
import { findMetric } from '../../src/metrics/registry.ts';
import { PAPER_METRICS } from '../../src/report/paper-table.ts';
import { Report } from '../harness.ts';
import { RATED_BEDS, measureRatedBed, type RatedBed } from './rated-beds.ts';
import { correlation, lead, rowsOf, selectSet, type Rows } from './select.ts';

const ANNOTATED = ['en', 'es'];
const PAPER_LEVELS = LEVELS.filter((level) => level !== 'neural');

function pearsons({ measurements, human }: RatedBed, key: string): string {
  const metric = measurements.metrics.find((one) => one.key === key);
  if (!metric) return 'n/a';
  const figures = (['system', 'segment'] as const).map((grain) => {
    const points = pointsOf(metric, judgedOf(human, {}), grain);
    const value = (pearson(points.metric, points.human) ?? NaN) * (metric.higherIsBetter ? 1 : -1);
    return value.toFixed(grain === 'system' ? 2 : 3);
  });
  return figures.join(' / ');
}

/** Lexical members come from every bed. A language with an annotator adds to them from its own. */
function setFor(language: string, beds: Rows[]): string[] {
  const sharedBy = (some: Rows[]): string[] =>
    [...some[0].scores.keys()].filter((key) => some.every(({ scores }) => scores.has(key)));
  const levelOf = (key: string): string | undefined => findMetric(key)?.level;
  const anywhere = sharedBy(beds).filter(
    (key) => levelOf(key) === 'lexical' && !findMetric(key)?.needs?.includes('language'),
  );
  const lexical = selectSet(beds, anywhere);
  if (!ANNOTATED.includes(language)) return lexical;
  const own = beds.filter(({ name }) => RATED_BEDS[name] === language);
  const linguistic = PAPER_METRICS.filter(
    (key) => !['lexical', 'combined'].includes(levelOf(key) ?? ''),
  );
  return selectSet(own, linguistic, lexical);
}

const measured: RatedBed[] = [];
for (const name of Object.keys(RATED_BEDS))
  measured.push(await measureRatedBed(name, PAPER_LEVELS));
const report = new Report();

const annotated = measured.filter(({ name }) => ANNOTATED.includes(RATED_BEDS[name]));
report.table(
  'Pearson at system / segment level',
  ['Metric', ...annotated.map(({ name }) => name)],
  ['chrf', ...PAPER_METRICS, 'ulc'].map((key) => [
    `\`${key}\``,
    ...annotated.map((bed) => pearsons(bed, key)),
  ]),
);

const beds = measured.map(rowsOf);
const signed = (value: number): string => (value < 0 ? '' : '+') + value.toFixed(3);
report.table(
  'The recommended combination',
  ['Bed', 'BLEU', 'chrF', '`ulc`', 'Lead', 'Lead, bed held out'],
  beds.map((bed) => {
    const heldOut = setFor(
      RATED_BEDS[bed.name],
      beds.filter((other) => other !== bed),
    );
    const figures = ['bleu', 'chrf', 'ulc'].map((key) => correlation(bed, [key]).toFixed(3));
    return [bed.name, ...figures, signed(lead(bed, ['ulc'])), signed(lead(bed, heldOut))];
  }),
);
report.table(
  'The sets that the search finds, for src/metrics/ulc.ts',
  ['Language', 'Members'],
  [...ANNOTATED, 'other'].map((language) => [language, setFor(language, beds).join('+')]),
);
