import { describeMetrics, type MetricInfo } from '../metrics/catalog.ts';
import { checkOptionNames } from './options.ts';

/** Describes every metric. With a language, defaults and availability are that language's. */
export function metrics(options: { lang?: string } = {}): MetricInfo[] {
  checkOptionNames('metrics', options, ['lang']);
  return describeMetrics(options.lang);
}
