// A metric as a study lists it, such as "bleu:tokenize=intl", taken apart for editing.
import { needs, type MetricDefinition } from '../metrics/metric.ts';
import type { Context, Settings } from '../metrics/options.ts';
import { findMetric, REGISTRY } from '../metrics/registry.ts';
import { settingsOf } from '../metrics/selection.ts';
import type { TestBed } from '../model/testbed.ts';

export interface MetricChoice {
  /** Absent for a level, or a metric that this version lacks. */
  definition?: MetricDefinition;
  /** As written. */
  options: string;
  given: Settings;
}

/** Lenient, since it is used while typing. Scoring reports what is wrong. */
export function parseChoice(text: string): MetricChoice {
  const [name, ...rest] = text.split('|')[0].split(':');
  const options = rest.join(':');
  const pairs = options.split(',').flatMap((pair) => {
    const [option, ...value] = pair.split('=');
    return option ? [[option, value.join('=')]] : [];
  });
  return { definition: findMetric(name), options, given: Object.fromEntries(pairs) };
}

/** Leaves out each option that would have its value anyway. */
export function writeChoice(
  definition: MetricDefinition,
  given: Settings,
  context: Context,
): string {
  const needed: Record<string, string> = {};
  for (const name of Object.keys(definition.options)) {
    const value = given[name]?.trim();
    if (value && value !== settingsOf(definition, context, needed)[name]) needed[name] = value;
  }
  const options = Object.entries(needed).map(([name, value]) => `${name}=${value}`);
  return options.length > 0 ? `${definition.id}:${options.join()}` : definition.id;
}

/** Why a metric cannot score this bed. */
export function whyUnusable(
  definition: MetricDefinition,
  context: Context,
  bed: TestBed | undefined,
): string | undefined {
  if (bed?.references.length === 0 && needs(definition, 'references'))
    return 'It needs a reference.';
  if (bed && !bed.source && needs(definition, 'source')) return 'It needs the source text.';
  const reason = definition.unavailable?.(context);
  return (
    reason ??
    (!context.language && needs(definition, 'language') ? 'Set the target language.' : undefined)
  );
}

export function usableMetrics(context: Context, bed: TestBed | undefined): MetricDefinition[] {
  return REGISTRY.filter((definition) => !whyUnusable(definition, context, bed));
}
