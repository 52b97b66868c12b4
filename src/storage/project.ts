// The project file: one JSON document that reopens a whole study. docs/workbench.md has its format.
import * as v from 'valibot';
import { VERSION } from '../base/version.ts';
import { validateBed } from '../model/testbed.ts';
import { checkContent, envelope, openEnvelope, startsAs } from './envelope.ts';
import type { Study } from './study.ts';

/** Version 2 only adds optional fields, so a study of version 1 is read as it is. */
export const PROJECT = { format: 'cotejo-project', version: 2, noun: 'a Cotejo project file' };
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
  labels: v.optional(v.array(TEXT)),
  skipped: v.optional(v.number()),
  notices: v.optional(v.array(v.looseObject({ code: v.string(), message: v.string() }))),
  outside: v.optional(
    v.array(
      v.object({
        name: v.string(),
        higherIsBetter: v.optional(v.boolean()),
        systems: v.array(column((line) => line === null || typeof line === 'number')),
      }),
    ),
  ),
});

const MODEL = v.optional(v.object({ name: v.string(), size: v.number() }));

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
    resamples: v.optional(v.number()),
    seed: v.optional(v.number()),
    alpha: v.optional(v.number()),
    resampleBy: v.optional(v.string()),
    asIs: v.optional(v.boolean()),
    spmModel: MODEL,
    bertscoreModel: MODEL,
  }),
  formerNames: v.optional(v.array(v.object({ name: v.string(), former: v.string() }))),
  modelWritten: v.optional(v.boolean()),
  sections: v.record(v.string(), v.object({ version: v.number(), data: v.unknown() })),
});

/** Checks a study that was stored, in a file or in the browser, under a version of the format. */
export function checkStudy(stored: unknown, version: number, origin: string): Study {
  const study = checkContent(PROJECT, STUDY, { content: stored, version, origin });
  if (study.bed) validateBed(study.bed);
  return study;
}

export function writeProject(study: Study): string {
  return `${JSON.stringify({ ...envelope(PROJECT), cotejo: VERSION, study })}\n`;
}

export function readProject(text: string, file: string): Study {
  const json = openEnvelope(PROJECT, text, file);
  return checkStudy(json.study, json.version, file);
}

/** Known by its name or, where it was renamed, by how it starts. */
export function isProjectFile({ path, bytes }: { path: string; bytes: Uint8Array }): boolean {
  return path.toLowerCase().endsWith(PROJECT_EXTENSION) || startsAs(PROJECT, bytes);
}
