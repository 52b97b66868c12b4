// A study is everything that a user gave or chose. Scores are not part of it: they are made again.
import { CotejoError } from '../base/errors.ts';
import type { SynonymFile } from '../language/synonyms.ts';
import { DEFAULT_METRICS } from '../metrics/registry.ts';
import type { TestBed } from '../model/testbed.ts';

/** A file or a folder of the user's. Only its name and its size in bytes are stored. */
export interface GivenModel {
  name: string;
  size: number;
}

export interface StudySettings {
  /** As the command takes them: ids with any options. */
  metrics: readonly string[];
  lang?: string;
  sourceLang?: string;
  /** The names of each set's references. */
  referenceSets: readonly { name: string; references: readonly string[] }[];
  synonyms: readonly SynonymFile[];
  /** With too few segments for the bootstrap to hold, randomisation is used all the same. */
  test: 'bootstrap' | 'randomization';
  /** The system that all others are tested against. Without one, every pair is tested. */
  baseline?: string;
  resamples?: number;
  seed?: number;
  alpha?: number;
  /** The column whose groups are resampled whole, such as "document". By default single segments. */
  resampleBy?: string;
  /** Scores texts that look out of step, empty or in another language. */
  asIs?: boolean;
  spmModel?: GivenModel;
  bertscoreModel?: GivenModel;
}

/** Plain JSON that one feature keeps in a study, under a version of its own. */
export interface StoredSection {
  version: number;
  data: unknown;
}

export interface Study {
  name: string;
  /** Absent where the study has only sections. */
  bed?: TestBed;
  settings: StudySettings;
  /** What the files call the systems that were renamed, since ratings may do so too. */
  formerNames?: readonly { name: string; former: string }[];
  /** Set for the sample, so that it is never taken for real systems' output. */
  modelWritten?: boolean;
  /** Sections that this version does not know are kept as they are. */
  sections: Readonly<Record<string, StoredSection>>;
}

export interface Section<T> {
  name: string;
  version: number;
  /** Checks data of this version or an earlier one, and throws if it is damaged. */
  read(data: unknown, version: number): T;
}

export function emptyStudy(): Study {
  return {
    name: 'Untitled study',
    settings: { metrics: DEFAULT_METRICS, referenceSets: [], synonyms: [], test: 'bootstrap' },
    sections: {},
  };
}

const checked = new WeakMap<StoredSection, unknown>();

export function readSection<T>(study: Study, section: Section<T>): T | undefined {
  const stored: StoredSection | undefined = study.sections[section.name];
  if (!stored) return undefined;
  if (stored.version > section.version) {
    throw new CotejoError(
      'bad-file',
      `The "${section.name}" part of this study is from a newer Cotejo. Update Cotejo to open it.`,
    );
  }
  if (!checked.has(stored)) checked.set(stored, section.read(stored.data, stored.version));
  return checked.get(stored) as T;
}

export function withSection<T>(study: Study, { name, version }: Section<T>, data: T): Study {
  const stored = { version, data };
  checked.set(stored, data);
  return { ...study, sections: { ...study.sections, [name]: stored } };
}
