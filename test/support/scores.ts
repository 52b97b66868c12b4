import { score } from '../../src/index.ts';

/** One metric's result for one system. */
export async function resultOf(metric: string, records, options = {}) {
  const { systems, warnings } = await score(records, {
    metrics: [metric],
    segments: true,
    ...options,
  });
  return { ...systems[0].scores[metric], warnings };
}

/** The score of a test set of one segment. */
export async function scoreOf(
  metric: string,
  hypothesis: string,
  references: string | string[],
  options = {},
) {
  return (await resultOf(metric, [{ hypothesis, references: [references].flat() }], options)).score;
}
