// What is printed for several systems: a table or JSON, with or without paired tests.
import { totalScore } from '../../metrics/measurements.ts';
import type { Arguments } from './arguments.ts';
import type { Paint } from './colour.ts';
import { asciiOnly, fixed, json } from './python.ts';
import type { Estimate } from './resampling.ts';
import type { Scored } from './scoring.ts';
import { signatureText, type Field } from './signature.ts';
import { gridTable, latexTable } from './tables.ts';

interface ScoreColumn {
  name: string;
  fields: Field[];
  cells: (string | Estimate)[];
}

const SIGNIFICANT = 0.05;
const USUAL_RESAMPLES = 1000;
const USUAL_TRIALS = 10000;

async function columnOf(scored: Scored, given: Arguments): Promise<ScoreColumn> {
  const { name, fields, statistics } = scored;
  if (!given.paired_ar && !given.paired_bs) {
    const cells = statistics.map((_, system) =>
      fixed(totalScore(scored, system) ?? 0, given.width),
    );
    return { name, fields, cells };
  }
  const { bootstrapped, randomised } = await import('./resampling.ts');
  const estimates = given.paired_bs
    ? await bootstrapped(scored, given.paired_bs_n > 0 ? given.paired_bs_n : USUAL_RESAMPLES)
    : await randomised(scored, given.paired_ar_n > 0 ? given.paired_ar_n : USUAL_TRIALS);
  return { name, fields: [...estimates.fields, ...fields], cells: estimates.bySystem };
}

function cellText(cell: string | Estimate, { width, format }: Arguments, paint: Paint): string {
  if (typeof cell === 'string') return cell;
  const { score, mean, ci, p_value: p } = cell;
  const interval = mean === null ? '' : ` (${fixed(mean, width)} ± ${fixed(ci ?? 0, width)})`;
  if (p === null) return fixed(score, width) + interval;
  const test = `(p = ${fixed(p, 4)})`;
  const marked = p > SIGNIFICANT ? paint(test, 'red') : `${test}*`;
  return fixed(score, width) + interval + (format === 'text' ? '\n' : ' ') + marked;
}

function heading(title: string): string[] {
  const rule = '-'.repeat(title.length);
  return [rule, title, rule];
}

/** As many lines as sacreBLEU's notes have, for scripts that count them. */
function testNotes(baseline: string, given: Arguments): string[] {
  return [
    ...heading(
      given.paired_bs
        ? `Paired bootstrap resampling test with ${given.paired_bs_n} resampling trials`
        : `Paired approximate randomization test with ${given.paired_ar_n} trials`,
    ),
    ` - Every other system is tested against ${baseline}.`,
    given.paired_bs
      ? '   A cell has the score, then the mean of the resamples and half their 95% interval.'
      : '   A cell has the score on the whole test set.',
    '',
    ' - The p-value says how often chance alone would put two equally good systems',
    '   at least this far apart on a test set of this size.',
    '   A trial that ties with the real gap counts, unlike in sacreBLEU,',
    '   so two identical systems get p = 1.',
    '',
    ' - A "*" marks a p-value of 0.05 or less: chance is then a poor explanation',
    '   of the gap. On a terminal, the others are red.',
    '   The p-values are not corrected for testing several systems;',
    '   "cotejo compare" does that.',
    '',
    ' - The test has two sides. It says that two scores differ,',
    '   and only the scores say which system is ahead.',
    '',
  ];
}

export async function tableLines(
  systems: string[],
  metrics: Scored[],
  references: Field,
  given: Arguments,
  paint: Paint,
): Promise<string[]> {
  const columns: ScoreColumn[] = [];
  for (const scored of metrics) columns.push(await columnOf(scored, given));
  if (given.format === 'json') {
    const records = systems.map((system, at) => ({
      system,
      ...Object.fromEntries(columns.map(({ name, cells }) => [name, cells[at]])),
    }));
    return [asciiOnly(json(records, 4))];
  }
  const isPaired = given.paired_ar || given.paired_bs;
  const header = [
    'System',
    ...columns.map(({ name }) => (given.paired_bs ? `${name} (μ ± 95% CI)` : name)),
  ];
  const body = systems.map((system, at) =>
    [system, ...columns.map(({ cells }) => cellText(cells[at], given, paint))].map((cell) =>
      isPaired && at === 0 ? paint(cell, 'yellow') : cell,
    ),
  );
  const rows = [header.map((name) => paint(name, 'cyan')), ...body];
  return [
    ...(given.format === 'text' ? gridTable(rows) : latexTable(rows)),
    '',
    ...(isPaired ? testNotes(systems[0], given) : []),
    ...heading('Metric signatures'),
    ...columns.map(
      ({ name, fields }) =>
        ` - ${name.padEnd(10)} ${signatureText([references, ...fields], given.short)}`,
    ),
  ];
}
