import type { MeasuredMetric, Measurements } from '../metrics/measurements.ts';
import { refuseOption } from './resampling-options.ts';

/** The metric that an option names: by its key in any case, or by its id if no other has that. */
export function findMeasured({ metrics }: Measurements, name: string): MeasuredMetric {
  const lower = String(name).toLowerCase();
  const byId = metrics.filter(({ id }) => id === lower);
  return (
    metrics.find(({ key }) => key === name) ??
    metrics.find(({ key }) => key.toLowerCase() === lower) ??
    (byId.length === 1 ? byId[0] : undefined) ??
    refuseOption(
      `"${name}" is not among the chosen metrics (${metrics.map(({ key }) => key).join(', ')}). ` +
        'Name one of them, or add it to the metrics.',
    )
  );
}
