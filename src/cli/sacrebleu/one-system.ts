// What is printed for one system: its totals, or a line for each sentence.
import type { Arguments } from './arguments.ts';
import type { Paint } from './colour.ts';
import { sumStatistics } from '../../metrics/measurements.ts';
import { fixed, json } from './python.ts';
import type { Scored } from './scoring.ts';
import { signatureEntries, signatureText, type Field } from './signature.ts';

interface Total {
  name: string;
  score: string;
  fields: Field[];
  parts?: string;
  interval?: { mean: string; spread: string; text: string };
}

function partsText({ formula }: Scored, sums: Float64Array): string | undefined {
  const parts = formula.parts?.(sums);
  if (!parts) return undefined;
  const { precisions, brevityPenalty, outputLength, referenceLength } = parts;
  const ratio = referenceLength > 0 ? outputLength / referenceLength : 0;
  return (
    `${precisions.map((precision) => fixed(precision, 1)).join('/')} (BP = ${fixed(brevityPenalty, 3)} ` +
    `ratio = ${fixed(ratio, 3)} hyp_len = ${outputLength} ref_len = ${referenceLength})`
  );
}

async function totalOf(scored: Scored, references: Field, given: Arguments): Promise<Total> {
  const sums = sumStatistics(scored, 0);
  const estimates =
    given.confidence && given.confidence_n > 1
      ? await (await import('./resampling.ts')).bootstrapped(scored, given.confidence_n)
      : undefined;
  const estimate = estimates?.bySystem[0];
  const [mean, spread] = [estimate?.mean, estimate?.ci].map((value) =>
    fixed(value ?? 0, given.width),
  );
  return {
    name: scored.name,
    score: fixed(scored.formula.score(sums) ?? 0, given.width),
    fields: [references, ...(estimates?.fields ?? []), ...scored.fields],
    parts: partsText(scored, sums),
    interval: estimate?.mean ? { mean, spread, text: `μ = ${mean} ± ${spread}` } : undefined,
  };
}

function lineOf({ name, score, fields, parts, interval }: Total, given: Arguments): string {
  const value = interval ? `${score} (${interval.text})` : score;
  if (given.score_only) return value;
  return `${name}|${signatureText(fields, given.short)} = ${value}${parts ? ` ${parts}` : ''}`;
}

function jsonOf({ name, score, fields, parts, interval }: Total): string {
  const confidence = interval && {
    confidence_mean: Number(interval.mean),
    confidence_var: Number(interval.spread),
    confidence: interval.text,
  };
  const signed = Object.fromEntries(signatureEntries(fields));
  const signature = signatureText(fields);
  return json(
    { name, score: Number(score), signature, ...confidence, verbose_score: parts, ...signed },
    1,
  );
}

/** Lines with an equals sign come last, with their first signs one under another. */
function alignedAtEquals(lines: string[]): string[] {
  const column = Math.max(...lines.map((line) => line.indexOf('=')));
  return [
    ...lines.filter((line) => !line.includes('=')),
    ...lines
      .filter((line) => line.includes('='))
      .map((line) => ' '.repeat(column - line.indexOf('=')) + line),
  ];
}

export async function totalLines(
  metrics: Scored[],
  references: Field,
  given: Arguments,
  paint: Paint,
): Promise<string[]> {
  const totals: Total[] = [];
  for (const scored of metrics) totals.push(await totalOf(scored, references, given));
  if (given.format === 'json') {
    const items = totals.map((total) => (given.score_only ? lineOf(total, given) : jsonOf(total)));
    return items.length > 1 ? ['[', items.join(',\n'), ']'] : items;
  }
  const lines = alignedAtEquals(totals.map((total) => lineOf(total, given)));
  const subsets = 'No subset information found. Consider using --origlang argument.';
  return [
    ...lines.map((line) => line.replace(/\(μ.*?\)/, (interval) => paint(interval, 'cyan'))),
    ...(given.detail ? [subsets] : []),
  ];
}

export function sentenceLines(scored: Scored, references: Field, given: Arguments): string[] {
  const { name, formula, statistics } = scored;
  const { width, segmentScore = formula.score } = formula;
  const fields = [references, ...scored.fields];
  return Array.from({ length: statistics[0].length / width }, (_, segment) => {
    const sums = statistics[0].subarray(segment * width, (segment + 1) * width);
    const score = fixed(segmentScore(sums) ?? 0, given.width);
    return given.score_only
      ? score
      : lineOf({ name, score, fields, parts: partsText(scored, sums) }, given);
  });
}
