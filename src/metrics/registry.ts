// The only list of metrics. The command's help, the page's picker and the docs' table come from it.
import type { TestBed } from '../model/testbed.ts';
import { BLEU_METRICS } from './bleu.ts';
import { CHRF_METRICS } from './chrf.ts';
import { CLINICAL_FACTS_METRIC } from './clinical-facts.ts';
import { ERROR_RATE_METRICS } from './error-rates.ts';
import { GTM_METRICS } from './gtm.ts';
import { LINGUISTIC_METRICS } from './linguistic.ts';
import { METEOR_METRICS } from './meteor.ts';
import type { MetricDefinition } from './metric.ts';
import { NEURAL_METRICS } from './neural.ts';
import { NIST_METRIC } from './nist.ts';
import { OVERLAP_METRIC } from './overlap.ts';
import { ROUGE_METRICS } from './rouge.ts';
import { TER_METRIC } from './ter.ts';
import { ULC_METRICS } from './ulc.ts';

export const REGISTRY: readonly MetricDefinition[] = [
  ...BLEU_METRICS,
  ...CHRF_METRICS,
  TER_METRIC,
  ...ERROR_RATE_METRICS,
  NIST_METRIC,
  ...GTM_METRICS,
  OVERLAP_METRIC,
  ...ROUGE_METRICS,
  ...METEOR_METRICS,
  ...LINGUISTIC_METRICS,
  CLINICAL_FACTS_METRIC,
  ...NEURAL_METRICS,
  ...ULC_METRICS,
];

export const DEFAULT_METRICS: readonly string[] = ['bleu', 'chrf', 'ter'];

/** Without references: the metric that needs only a source, or else the outside scores alone. */
export function defaultMetrics({ references, source, outside }: TestBed): readonly string[] {
  if (references.length > 0) return DEFAULT_METRICS;
  if (source) return ['meaning-qe'];
  return outside?.length ? [] : DEFAULT_METRICS;
}

const ALIASES: Readonly<Record<string, string>> = {
  'bleu-4': 'bleu',
  chrf2: 'chrf',
  'chrf2++': 'chrf++',
};

/** Finds a metric by its id or its label, in any letter case. */
export function findMetric(name: string): MetricDefinition | undefined {
  const wanted = name.toLowerCase();
  return REGISTRY.find(
    ({ id, label }) => id === wanted || id === ALIASES[wanted] || label.toLowerCase() === wanted,
  );
}
