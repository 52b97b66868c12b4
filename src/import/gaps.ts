// Warns of what a draft's files leave out, and of files that are not about the same segments.
import { noticeOf, type Notice } from '../base/notices.ts';
import { plural } from '../base/wording.ts';
import type { Part } from '../model/draft.ts';
import { alignedLines, leadingPart } from './align.ts';
import { ALIKE, likeness } from './roles/likeness.ts';

function placeOf({ place, ids }: Part, line: number): string {
  if (place?.kind === 'cells') return `row ${place.rows[line]}`;
  return ids ? `id "${ids[line]}"` : `segment ${line + 1}`;
}

export function gapNotices(parts: readonly Part[]): Notice[] {
  return parts.flatMap((part) => {
    const { role, origin, lines, place } = part;
    if (!place || (role !== 'system' && role !== 'reference')) return [];
    const absent = role === 'reference' && part.absent?.length ? part.absent : undefined;
    const gaps = absent ?? lines.flatMap((line, index) => (line.trim() === '' ? index : []));
    if (gaps.length === 0) return [];
    const effect = absent
      ? 'Such a segment is scored against its other references, or left out if it has none.'
      : `Each counts as an empty ${role === 'system' ? 'output' : 'reference'}.`;
    const count = plural(gaps.length, 'segment');
    return noticeOf(
      'missing-translations',
      `${origin} has no translation for ${count}, first at ${placeOf(part, gaps[0])}. ${effect}`,
    );
  });
}

/** Where several files each have the source, it shows whether they are in step. */
export function sourceNotices(
  parts: readonly Part[],
  sources: readonly Part[],
  isExcused: (part: Part) => boolean,
): Notice[] {
  const leader = leadingPart(parts);
  const [first, ...others] = sources;
  if (!leader || others.length === 0) return [];
  const squeezed = (part: Part): (string | undefined)[] | undefined => {
    try {
      return alignedLines(part, leader).map((line) => line?.replace(/\s+/g, '').normalize());
    } catch {
      // Ids that do not match are refused when the bed is assembled.
      return undefined;
    }
  };
  const expected = squeezed(first);
  return others.flatMap((other) => {
    const lines = other.path === first.path ? undefined : squeezed(other);
    if (!expected || lines?.length !== expected.length) return [];
    const differing = lines.flatMap((line, segment) => (line === expected[segment] ? [] : segment));
    if (differing.length === 0) return [];
    const message =
      `The sources in ${first.path} and ${other.path} differ in ${plural(differing.length, 'segment')}, ` +
      `first in segment ${differing[0] + 1}. Check that both hold the same segments in the same order.`;
    const [these, those] = [expected, lines].map((all) => ({
      lines: differing.map((at) => all[at] ?? ''),
    }));
    // A mended comma changes no score, but another sentence does.
    if (likeness(these, those) > 2 * ALIKE) return noticeOf('different-sources', message);
    if (!isExcused(other))
      other.doubt = { message, remedy: { columns: `${other.label ?? other.name}=ignore` } };
    return [];
  });
}
