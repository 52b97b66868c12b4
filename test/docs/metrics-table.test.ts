import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { METRICS_PAGE, withMetricsTable } from '../../scripts/metrics-table.ts';

test('the table of metrics is the registry (npm run docs rewrites it)', async () => {
  const page = readFileSync(METRICS_PAGE, 'utf8');
  expect(page).toContain('`meteor-wnsyn`');
  expect(page).toBe(await withMetricsTable(page));
});
