import { languageOf, withLanguagePair } from '../base/tags.ts';
import type { Level } from './metric.ts';
import type { Context } from './options.ts';
import { REGISTRY } from './registry.ts';
import { settingsOf, whyNotWhole } from './selection.ts';

export interface OptionInfo {
  name: string;
  help: string;
  /** Null where any text will do. */
  values: string[] | null;
  default: string;
}

export interface MetricInfo {
  id: string;
  label: string;
  level: Level;
  description: string;
  higherIsBetter: boolean;
  /** The top is null where there is none. */
  range: [number, number | null];
  /** The linguistic layers that it reads. */
  layers: string[];
  options: OptionInfo[];
  /** Why the language that was asked about cannot have it, and the way out. */
  unavailable?: string;
}

export function describeMetrics(given: string | undefined): MetricInfo[] {
  const { lang } = withLanguagePair({ lang: given });
  const context: Context = { language: lang && languageOf(lang), synonyms: [] };
  return REGISTRY.map((definition) => {
    const { id, label, level, description, higherIsBetter, range, layers = [] } = definition;
    const defaults = settingsOf(definition, context);
    const unavailable = context.language && whyNotWhole(definition, context);
    return {
      id,
      label,
      level,
      description,
      higherIsBetter,
      range: [...range],
      layers: [...layers],
      options: Object.entries(definition.options).map(([name, { help, values }]) => ({
        name,
        help,
        values: values ? [...values] : null,
        default: defaults[name],
      })),
      ...(unavailable && { unavailable }),
    };
  });
}
