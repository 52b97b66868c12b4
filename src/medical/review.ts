// A review in progress. It is plain data and is never changed in place.
import { messagesOf } from '../base/notices.ts';
import { sameLanguage } from '../base/tags.ts';
import { FileError } from '../files/limits.ts';
import { stemOf } from '../files/paths.ts';
import type { CheckedText } from '../model/checked-text.ts';
import type { Unchecked } from '../model/document.ts';
import type { Choices, InputFile } from '../model/draft.ts';
import type { Decision, Decisions, DrugEntry, GlossaryEntry } from '../model/finding.ts';
import type { Opening } from './opening/open.ts';
import { tracksOf, type Group } from './opening/tracks.ts';
import type { Pause } from './pairing/documents.ts';
import { bedOfPairs, type Pair } from './pairs.ts';

export interface TermList<Entry> {
  /** Its file's name. */
  name: string;
  entries: readonly Entry[];
  warnings: readonly string[];
}

export interface Languages {
  sourceLang: string;
  lang: string;
}

export interface Settings extends Languages {
  /** In a file with several translations: the languages of those after the first. */
  others?: readonly Languages[];
  /** One file, as it was read for each pair of languages. It waits while they are others. */
  glossaries?: readonly (TermList<GlossaryEntry> & Languages)[];
  drugs?: TermList<DrugEntry>;
}

/** What is needed to read the files again, and so to write the corrected one. */
export interface Origin {
  files: readonly InputFile[];
  choices: Pick<Choices, 'files'>;
  /** The indices of the original's file and the translation's, which may be one. */
  source: number;
  target: number;
}

export interface MedicalReview {
  name: string;
  /** The sentences of documents are paired by Cotejo, and the user may pair them otherwise. */
  kind: Opening['kind'];
  origin: Origin;
  settings: Settings;
  pairs: readonly Pair[];
  /** The files' text that is in no pair. */
  unchecked: readonly Unchecked[];
  decisions: Decisions;
  /** What the user should know of how the files were read. */
  warnings: readonly string[];
}

const MAX_ROWS = 50_000;

export function languagesOf({ sourceLang, lang, others = [] }: Settings): Languages[] {
  return [{ sourceLang, lang }, ...others];
}

export function withLanguages(
  settings: Settings,
  [first, ...others]: readonly Languages[],
): Settings {
  return { ...settings, ...first, others: others.length > 0 ? others : undefined };
}

export function glossaryFor(
  { glossaries }: Settings,
  { sourceLang, lang }: Languages,
): TermList<GlossaryEntry> | undefined {
  return glossaries?.find(
    (one) => sameLanguage(one.lang, lang) && sameLanguage(one.sourceLang, sourceLang),
  );
}

/** `groups` are the translations to check, in the order of the settings' languages. */
export async function startReview(
  opening: Opening,
  chosen: { groups: readonly Group[]; settings: Settings; choices?: Origin['choices'] },
  pause?: Pause,
): Promise<MedicalReview> {
  const { kind, notices, files } = opening;
  const { groups, settings, choices = {} } = chosen;
  const { tracks, unchecked } = await tracksOf(opening, groups, pause);
  const pairs = tracks.flatMap((track, slot) =>
    track.pairs.map((pair) => (slot > 0 ? { ...pair, slot } : pair)),
  );
  const [{ source, target }] = groups[0].links;
  const { path } = files[target.file];
  if (pairs.length === 0)
    throw new FileError('bad-input', path, 'there are no rows to check. Add the texts.');
  if (pairs.length > MAX_ROWS) {
    const problem = `a review holds ${MAX_ROWS.toLocaleString('en')} sentences, and this has more. Split it.`;
    throw new FileError('too-large', path, problem);
  }
  return {
    name: stemOf(path),
    kind,
    origin: { files, choices: { files: choices.files }, source: source.file, target: target.file },
    settings,
    pairs,
    unchecked,
    decisions: {},
    warnings: messagesOf(notices),
  };
}

/** Without a decision, the finding is open again. */
export function decide(review: MedicalReview, id: string, decision?: Decision): MedicalReview {
  const others = Object.fromEntries(Object.entries(review.decisions).filter(([one]) => one !== id));
  return { ...review, decisions: decision ? { ...others, [id]: decision } : others };
}

/** Of several translations, the first is rated. */
export function checkedTextOf(review: MedicalReview): CheckedText {
  const { name, pairs, settings, decisions, unchecked } = review;
  const { lang, sourceLang, drugs } = settings;
  return {
    name,
    bed: bedOfPairs(pairs.filter(({ slot }) => !slot)),
    lang,
    sourceLang,
    glossary: glossaryFor(settings, settings)?.entries,
    drugs: drugs?.entries,
    accepted: Object.keys(decisions),
    unchecked,
  };
}
