// Whatever names a system or a reference follows it when it is renamed.
import type { Draft, Part } from '../model/draft.ts';
import { sliceColumns } from '../model/slices.ts';
import type { TestBed } from '../model/testbed.ts';
import type { StudySettings } from '../storage/study.ts';

/** What each part of a draft was at one moment, by its key. */
export type Names = Readonly<Record<string, Pick<Part, 'role' | 'name'> | undefined>>;

/** From each earlier name to the present one, for those that are still there. */
export type Renames = ReadonlyMap<string, string>;

export function namesOf(draft: Draft | undefined): Names {
  return Object.fromEntries(draft?.parts.map(({ key, role, name }) => [key, { role, name }]) ?? []);
}

export function renamesOf(before: Names, after: Names, role: 'system' | 'reference'): Renames {
  const pairs = Object.entries(before).flatMap(([key, was]) => {
    const is = after[key];
    return was?.role === role && is?.role === role ? [[was.name, is.name] as const] : [];
  });
  return new Map(pairs);
}

export function renamedSettings(
  settings: StudySettings,
  before: Names,
  after: Names,
): StudySettings {
  const [systems, references] = [
    renamesOf(before, after, 'system'),
    renamesOf(before, after, 'reference'),
  ];
  return {
    ...settings,
    baseline: settings.baseline && (systems.get(settings.baseline) ?? settings.baseline),
    referenceSets: settings.referenceSets.map((set) => ({
      ...set,
      references: set.references.map((name) => references.get(name) ?? name),
    })),
  };
}

/** Drops what names a reference, a system or a column that the bed no longer has. */
export function fitted(settings: StudySettings, bed: TestBed): StudySettings {
  const has = (columns: { name: string }[], wanted?: string): boolean =>
    columns.some(({ name }) => name === wanted);
  return {
    ...settings,
    resampleBy: has(sliceColumns(bed), settings.resampleBy) ? settings.resampleBy : undefined,
    baseline: has(bed.systems, settings.baseline) ? settings.baseline : undefined,
    referenceSets: settings.referenceSets.map(({ name, references }) => ({
      name: name.trim(),
      references: references.filter((reference) => has(bed.references, reference)),
    })),
  };
}
