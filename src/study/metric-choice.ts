// A metric as a study lists it, such as "bleu:tokenize=intl", taken apart for editing.
import type { MetricDefinition } from '../metrics/metric.ts';
import type { Context, Settings } from '../metrics/options.ts';
import { findMetric } from '../metrics/registry.ts';
import { settingsOf } from '../metrics/selection.ts';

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
