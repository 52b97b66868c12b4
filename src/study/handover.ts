// A study as the command takes it: its texts in one file, and the line that gives the same results.
import { pairOf } from '../base/tags.ts';
import type { TestBed } from '../model/testbed.ts';
import { commandLine } from '../report/command-line.ts';
import type { StudySettings } from '../storage/study.ts';
import { testOptions } from './settings.ts';

/** In a record, a full stop parts an outside metric's name from its system's. */
function scoreName(name: string): string {
  return name.replaceAll('.', '_');
}

/** JSON Lines, with the user's corrections made. Unlike plain text, it keeps line breaks. */
export function bedAsJsonLines({
  systems,
  references,
  source,
  documents,
  labels,
  outside,
}: TestBed): string {
  const records = systems[0].lines.map((_, segment) => {
    const byName = (columns: { name: string; lines: readonly unknown[] }[]): object =>
      Object.fromEntries(columns.map(({ name, lines }) => [name, lines[segment]]));
    const scores = outside?.map((metric) => [scoreName(metric.name), byName(metric.systems)]);
    return JSON.stringify({
      document: documents?.lines[segment],
      labels: labels && byName(labels.map((one) => ({ ...one, name: scoreName(one.name) }))),
      source: source?.lines[segment],
      references: byName(references),
      hypotheses: byName(systems),
      scores: scores && Object.fromEntries(scores),
    });
  });
  return `${records.join('\n')}\n`;
}

/** `file` is the name under which `bedAsJsonLines` is saved. */
export function equivalentCommand(bed: TestBed, settings: StudySettings, file: string): string {
  const { metrics, lang, sourceLang, synonyms, asIs, spmModel, bertscoreModel } = settings;
  // A comma would split a name on the command line, so such a reference is given by its place.
  const member = (name: string): string | number =>
    name.includes(',') ? bed.references.findIndex((one) => one.name === name) + 1 : name;
  const sets = settings.referenceSets.map(({ name, references }) => [name, references.map(member)]);
  const running = (up: boolean): string[] | undefined =>
    bed.outside?.flatMap(({ name, higherIsBetter }) =>
      higherIsBetter === up ? scoreName(name) : [],
    );
  const pair = `${sourceLang ?? ''}-${lang ?? ''}`;
  const several = bed.systems.length > 1;
  return commandLine({
    command: several ? 'compare' : 'score',
    bed: file,
    metrics,
    lang: pairOf(pair)?.[1] === lang && lang ? pair : lang,
    referenceSets: Object.fromEntries(sets),
    asIs,
    ...(several && testOptions(settings)),
    flags: {
      '--spm-model': spmModel?.name,
      '--bertscore-model': bertscoreModel?.name,
      '--synonyms': synonyms.map(({ name }) => name),
      '--higher-is-better': running(true),
      '--lower-is-better': running(false),
    },
  });
}
