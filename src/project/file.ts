// The project file: one JSON document that reopens a whole study. docs/workbench.md has its format.
import * as v from 'valibot';
import { CotejoError } from '../errors.ts';
import { validateBed } from '../testbed/testbed.ts';
import { VERSION } from '../version.ts';
import type { Study } from './study.ts';

const FORMAT = 'cotejo-project';
export const PROJECT_VERSION = 1;
export const PROJECT_EXTENSION = '.cotejo';

/** One check for a whole column, which is many times quicker than a schema for each line. */
function column<Line>(
  isLine: (line: unknown) => line is Line,
): v.GenericSchema<{ name: string; lines: Line[]; origin?: string }> {
  const lines = v.custom<Line[]>((given) => Array.isArray(given) && given.every(isLine));
  return v.looseObject({ name: v.string(), lines, origin: v.optional(v.string()) });
}

const TEXT = column((line) => typeof line === 'string');

const BED = v.looseObject({
  systems: v.array(TEXT),
  references: v.array(column((line) => line === null || typeof line === 'string')),
  source: v.optional(TEXT),
  documents: v.optional(TEXT),
  ids: v.optional(TEXT),
  outside: v.optional(
    v.array(
      v.object({
        name: v.string(),
        higherIsBetter: v.boolean(),
        systems: v.array(column((line) => line === null || typeof line === 'number')),
      }),
    ),
  ),
});

const STUDY = v.object({
  name: v.string(),
  bed: v.optional(BED),
  settings: v.object({
    metrics: v.array(v.string()),
    lang: v.optional(v.string()),
    sourceLang: v.optional(v.string()),
    referenceSets: v.array(v.object({ name: v.string(), references: v.array(v.string()) })),
    synonyms: v.array(v.object({ name: v.string(), text: v.string() })),
    test: v.picklist(['bootstrap', 'randomization']),
    baseline: v.optional(v.string()),
  }),
  modelWritten: v.optional(v.boolean()),
  sections: v.record(v.string(), v.object({ version: v.number(), data: v.unknown() })),
});

const ENVELOPE = v.looseObject({ format: v.literal(FORMAT), version: v.number() });

function refuse(origin: string, problem: string, cause?: unknown): never {
  throw new CotejoError('bad-file', `${origin} ${problem}`, { cause });
}

/** Checks a study that was stored, in a file or in the browser, under a version of the format. */
export function checkStudy(stored: unknown, version: number, origin: string): Study {
  if (version > PROJECT_VERSION) {
    refuse(origin, `is from a newer Cotejo (format ${version}). Update Cotejo to open it.`);
  }
  const parsed = v.safeParse(STUDY, stored, { abortEarly: true });
  if (!parsed.success) {
    const place = v.getDotPath(parsed.issues[0]) ?? 'study';
    refuse(origin, `is damaged: "${place}" is missing or wrong. Open another copy of it.`);
  }
  if (parsed.output.bed) validateBed(parsed.output.bed);
  return parsed.output;
}

export function writeProject(study: Study): string {
  return `${JSON.stringify({ format: FORMAT, version: PROJECT_VERSION, cotejo: VERSION, study })}\n`;
}

export function readProject(text: string, file: string): Study {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    refuse(file, 'is cut short, or is not a Cotejo project file. Open another copy of it.', cause);
  }
  if (!v.is(ENVELOPE, json)) {
    refuse(file, 'is not a Cotejo project file. Open one that the Export tab made.');
  }
  return checkStudy(json.study, json.version, file);
}

/** Known by its name or, where it was renamed, by how it starts. */
export function isProjectFile({ path, bytes }: { path: string; bytes: Uint8Array }): boolean {
  const start = new TextDecoder().decode(bytes.subarray(0, 100));
  return (
    path.toLowerCase().endsWith(PROJECT_EXTENSION) ||
    new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${FORMAT}"`).test(start)
  );
}
