// What stands before a test set's first segment and after its last.
import { noticeOf, type Notice } from '../base/notices.ts';
import type { Part } from '../model/draft.ts';

const MARKER = /^\W*CANARY GUID\b/i;

/** WMT starts a test set with a line that keeps it out of training data. Outputs may translate it. */
export function hasMarker(parts: readonly Part[]): boolean {
  return parts.some(
    ({ role, lines }) =>
      (role === 'source' || role === 'reference') && lines.length > 1 && MARKER.test(lines[0]),
  );
}

export function markerNotices(parts: readonly Part[]): Notice[] {
  const message = "The first line is the test set's marker, and was left out. Segment 1 is line 2.";
  return hasMarker(parts) ? [noticeOf('marker-line', message)] : [];
}

/** Editors leave empty lines at the end. Those that only some files have are no segments. */
export function trimBlankEndings(parts: readonly Part[]): void {
  const used = parts.filter(({ role, ids }) => role !== 'ignore' && !(role === 'score' && ids));
  const shortest = Math.min(...used.map(({ lines }) => lines.length));
  for (const part of used) {
    const { lines, place, annotations } = part;
    if (lines.length === shortest || place || annotations) continue;
    if (lines.slice(shortest).every((line) => line.trim() === ''))
      part.lines = lines.slice(0, shortest);
  }
}
