// How long a step keeps a page's main thread busy.
import type { Browser, Page } from 'playwright-core';

export const LONGEST_TASK_MS = 200;

async function settled(page: Page): Promise<void> {
  do {
    await page.locator('.progress').first().waitFor({ state: 'detached' });
    await page.waitForTimeout(300);
  } while ((await page.locator('.progress').count()) > 0);
}

interface TraceEvent {
  name: string;
  tid: number;
  /** Microseconds on the clock, and of the thread's own CPU time. */
  dur?: number;
  tdur?: number;
  args?: { name?: string };
}

/** In milliseconds. A busy machine stretches the clock's figure, so the CPU's is the one judged. */
export async function longestTask(
  browser: Browser,
  page: Page,
  step: () => Promise<unknown>,
): Promise<{ cpu: number; clock: number }> {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await step();
  await settled(page);
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const main = events.filter(({ args }) => args?.name === 'CrRendererMain').map(({ tid }) => tid);
  const tasks = events.filter(({ name, tid }) => name === 'RunTask' && main.includes(tid));
  if (!tasks.some(({ tdur }) => tdur)) throw new Error('The trace has no main-thread CPU times.');
  const longest = (key: 'dur' | 'tdur'): number =>
    tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000;
  return { cpu: longest('tdur'), clock: longest('dur') };
}
