// A review in progress. It is plain data and is never changed in place.
import { messagesOf } from '../base/notices.ts';
import { sameLanguage } from '../base/tags.ts';
import { stemOf } from '../files/paths.ts';
import type { CheckedText } from '../model/checked-text.ts';
import type { Choices, InputFile } from '../model/draft.ts';
import type { DrugEntry, GlossaryEntry } from '../model/finding.ts';
import { alignSentences } from './align.ts';
import type { Opening, Text } from './opening.ts';
import { bedOfPairs, sideText, type Pair } from './pairs.ts';

/** Both close a finding: the difference is real and intended, or the check was wrong. */
export type Decision = 'accepted' | 'dismissed';

export interface TermList<Entry> {
  /** Its file's name. */
  name: string;
  entries: readonly Entry[];
  warnings: readonly string[];
}

export interface Settings {
  sourceLang: string;
  lang: string;
  glossary?: TermList<GlossaryEntry>;
  drugs?: TermList<DrugEntry>;
}

/** What is needed to read the files again, and so to write the corrected one. */
export interface Origin {
  files: readonly InputFile[];
  choices: Pick<Choices, 'files'>;
  /** The keys of the two texts. */
  source: string;
  target: string;
}

export interface MedicalReview {
  name: string;
  /** The sentences of documents are paired by Cotejo, and the user may pair them otherwise. */
  kind: Opening['kind'];
  origin: Origin;
  settings: Settings;
  pairs: readonly Pair[];
  /** By a finding's id, which changes with either text. */
  decisions: Readonly<Record<string, Decision>>;
  /** What the user should know of how the files were read. */
  warnings: readonly string[];
}

export async function startReview(
  opening: Opening,
  chosen: { source: Text; target: Text; settings: Settings; choices?: Origin['choices'] },
  pause?: Parameters<typeof alignSentences>[2],
): Promise<MedicalReview> {
  const { kind, notices, texts } = opening;
  const { source, target, settings, choices = {} } = chosen;
  const pairs =
    kind === 'documents'
      ? await alignSentences(source.rows[0], target.rows[0], pause)
      : source.rows
          .map((row, i) => ({ source: row, target: target.rows[i] }))
          .filter((pair) => (sideText(pair.source) + sideText(pair.target)).trim() !== '');
  const files = [...new Set(texts.map(({ file }) => file))];
  const origin = { files, choices, source: source.key, target: target.key };
  return {
    name: stemOf(target.file.path),
    kind,
    origin,
    settings,
    pairs,
    decisions: {},
    warnings: messagesOf(notices),
  };
}

/** A glossary was read for two languages, in one direction, and goes when they change. */
export function changedSettings(settings: Settings, change: Partial<Settings>): Settings {
  const next = { ...settings, ...change };
  const fits =
    sameLanguage(next.lang, settings.lang) && sameLanguage(next.sourceLang, settings.sourceLang);
  return fits ? next : { ...next, glossary: undefined };
}

/** Without a decision, the finding is open again. */
export function decide(review: MedicalReview, id: string, decision?: Decision): MedicalReview {
  const others = Object.fromEntries(Object.entries(review.decisions).filter(([one]) => one !== id));
  return { ...review, decisions: decision ? { ...others, [id]: decision } : others };
}

/** Takes in the ids of a file of accepted findings. A decision made here stands. */
export function acceptAll(review: MedicalReview, ids: readonly string[]): MedicalReview {
  const accepted = Object.fromEntries(ids.map((id) => [id, 'accepted' as const]));
  return { ...review, decisions: { ...accepted, ...review.decisions } };
}

export function whereOf({ source, target }: Pair): string {
  return target[0] && !target[0].added
    ? target[0].where
    : `${(source[0] ?? target[0]).where} of the original`;
}

export function checkedTextOf({ name, pairs, settings, decisions }: MedicalReview): CheckedText {
  const { lang, sourceLang, glossary, drugs } = settings;
  const lists = { glossary: glossary?.entries, drugs: drugs?.entries };
  return {
    name,
    bed: bedOfPairs(pairs),
    lang,
    sourceLang,
    ...lists,
    accepted: Object.keys(decisions),
  };
}
