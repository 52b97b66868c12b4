import type { Finding } from '../../model/finding.ts';

/** How often a row with one such finding of the rules deserves a reviewer's time, roughly. */
const WEIGHTS = { critical: 0.9, warning: 0.4, source: 0.05 };
/** The model alone never outranks a changed fact. */
const MODEL_WEIGHT = 0.85;

/** From 0 to 1: the chance that at least one of the rules' findings, or the model's doubt, is right. */
export function riskOf(findings: readonly Pick<Finding, 'kind' | 'severity'>[], doubt = 0): number {
  const chances = findings.map(
    ({ kind, severity }) => WEIGHTS[kind === 'source' ? kind : severity],
  );
  const clear = chances.reduce(
    (product, chance) => product * (1 - chance),
    1 - MODEL_WEIGHT * doubt,
  );
  return Math.round(1e4 * (1 - clear)) / 1e4;
}
