import type { Imports } from '../annotate/availability.ts';

/** A value for each of a metric's options. */
export type Settings = Readonly<Record<string, string>>;

/** What a metric may depend on besides its options. Plain data, since workers are sent it. */
export interface Context {
  /** The target language, without region or script. */
  language?: string;
  /** With its region, which says how numbers are written. */
  tag?: string;
  /** The main language of the text's script, where that is written without spaces. */
  script?: string;
  hasSpmModel?: boolean;
  hasBertscoreModel?: boolean;
  /** The names of the synonym lists that are loaded. */
  synonyms: readonly string[];
  /** Present where the bed has imported annotations. */
  imports?: Imports;
  /** The names of the bed's outside scores. */
  outside?: readonly string[];
  sourceLanguage?: string;
  /** The texts that the bed is without. */
  lacks?: Readonly<Record<'source' | 'references', boolean>>;
}

export interface OptionDefinition {
  help: string;
  /** Absent where any text will do. */
  values?: readonly string[];
  /** Its value runs to the end of the options, commas and all. */
  takesRest?: boolean;
  /** A function sees the options that are listed before this one. */
  default: string | ((context: Context, settings: Settings) => string);
}
