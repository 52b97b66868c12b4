// A study's own texts as parts of a draft, so that it can take further files like a new one.
import type { FileParts, Found } from '../import/found.ts';
import type { Role } from '../model/draft.ts';
import type { Column, TestBed } from '../model/testbed.ts';

const PATH = 'this study';
const MARKER = 'CANARY GUID';

export interface EarlierBed {
  reading: FileParts;
  /** What the study already says of each part, by its key. */
  settled: Record<string, Pick<Found, 'name' | 'higherIsBetter'> & { owner?: string }>;
}

function keyOf(role: Role, ...names: string[]): string {
  return JSON.stringify([PATH, role, ...names]);
}

/** Further files of a test set still have the marker line that the study was read without. */
function withMarker<Line>(
  { skipped }: TestBed,
  lines: readonly Line[],
  marker: Line,
): readonly Line[] {
  return skipped ? [marker, ...lines] : lines;
}

export function earlierBed(bed: TestBed): EarlierBed {
  const ids = bed.ids && withMarker(bed, bed.ids.lines, MARKER);
  const hasOwnIds = ids && new Set(ids).size === ids.length;
  const parts: Found[] = [];
  const settled: EarlierBed['settled'] = {};
  const add = (hint: Role, column: Column<string | number | null>, metric?: string): Found => {
    const { name, annotations } = column;
    const lines = withMarker(bed, column.lines, hint === 'score' ? null : MARKER);
    const absent = lines.flatMap((line, segment) => (line === null ? segment : []));
    const part: Found = {
      key: metric === undefined ? keyOf(hint, name) : keyOf(hint, metric, name),
      origin: `${PATH}, "${metric === undefined ? name : `${metric} of ${name}`}"`,
      path: PATH,
      label: name,
      name: metric ?? name,
      hint,
      isChosen: true,
      lines: lines.map((line) => String(line ?? '')),
      ...(absent.length > 0 && { absent }),
      ...(hasOwnIds && { ids }),
      ...(annotations && {
        annotations: withMarker(bed, annotations, null) as Found['annotations'],
      }),
    };
    parts.push(part);
    settled[part.key] = { name: part.name };
    return part;
  };
  if (bed.ids) add('id', bed.ids);
  if (bed.documents) add('document', bed.documents);
  for (const column of bed.labels ?? []) add('label', column);
  if (bed.source) add('source', bed.source);
  for (const column of bed.references) add('reference', column);
  for (const column of bed.systems) add('system', column);
  for (const { name, higherIsBetter, systems } of bed.outside ?? []) {
    for (const column of systems) {
      const part = Object.assign(add('score', column, name), { system: column.name });
      settled[part.key] = { name, higherIsBetter, owner: keyOf('system', column.name) };
    }
  }
  return { reading: { file: { path: PATH, format: 'study' }, parts, notices: [] }, settled };
}
