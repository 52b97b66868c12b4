// What every export of a study shares, so that each says what the screen says.
import { filterInWords, selectionCautions } from '../../src/analysis/explore/filter-words.ts';
import { messagesOf, noticeOf, type Notice } from '../../src/base/notices.ts';
import { FORMATS, reportBytes, type Format } from '../../src/report/export.ts';
import type { Report } from '../../src/report/report.ts';
import { activity, type Work } from '../state/activity.ts';
import { store, type Results } from '../state/store.ts';
import { download, fileName } from '../ui/download.ts';
import { MODEL_WRITTEN } from '../workbench/wording.ts';

function filterOf({ filter, segments, measurements }: Results): string | undefined {
  return filterInWords(filter, segments, measurements);
}

function cautionsOf({ filter }: Results): Notice[] {
  const sample = store.study.modelWritten ? [noticeOf('model-written', MODEL_WRITTEN)] : [];
  return [...sample, ...selectionCautions(filter)];
}

/** The lines under a chart in its file. */
export function chartNotes(results: Results, ...more: readonly Notice[]): string[] {
  const filter = filterOf(results);
  const cautions = [...cautionsOf(results), ...results.measurements.notices, ...more];
  return [...(filter ? [`Filter: ${filter}.`] : []), ...messagesOf(cautions)];
}

/** `make` is called once the filter has been applied, and must take what it needs at once. */
export function exportReport(
  format: Format,
  suffix: string,
  make: (results: Results, work: Work) => Promise<Report> | Report,
): void {
  const name = fileName(`${store.study.name} ${suffix}`, `.${FORMATS[format].extension}`);
  void activity.alongside('Exporting', async (work) => {
    await store.filtered;
    const results = store.results as Results;
    const opening = [...cautionsOf(results), ...results.measurements.notices];
    const report = await make(results, work);
    const notices = [...opening, ...(report.notices ?? [])];
    const bytes = await reportBytes({ ...report, notices, filter: filterOf(results) }, format);
    work.signal.throwIfAborted();
    download(name, bytes);
  });
}
