// Which linguistic layers a test bed can have: those of a model, or those of its imported files.
import { languageName } from '../base/tags.ts';
import { packOf } from '../language/packs.ts';
import type { Layer } from '../model/annotation.ts';
import { originOf, type Column, type TestBed } from '../model/testbed.ts';

export const LAYER_NAMES = {
  lemmas: 'lemmas',
  upos: 'universal part-of-speech tags (UPOS)',
  xpos: 'fine part-of-speech tags (XPOS)',
  chunks: 'chunks',
  heads: 'dependency trees',
  relations: 'dependency trees',
  constituents: 'constituency trees',
  entities: 'named entities',
  frames: 'semantic roles',
} as const satisfies Record<Layer, string>;

export const LAYERS = Object.keys(LAYER_NAMES) as Layer[];

/** What is known of a bed that has imported annotations. Files are named as in messages. */
export interface Imports {
  /** For each layer that some import lacks, the first such file. */
  lacking: Partial<Record<Layer, string>>;
  /** The first file that is plain text, and so needs a model. */
  plain?: string;
}

export interface Sources {
  language?: string;
  imports?: Imports;
}

export function hasModel(language: string | undefined): boolean {
  return packOf(language).tagset !== undefined;
}

export function scoredColumns(bed: TestBed): Column<string | null>[] {
  return [...bed.references, ...bed.systems];
}

export function importsOf(bed: TestBed): Imports | undefined {
  const columns = scoredColumns(bed);
  if (!columns.some(({ annotations }) => annotations)) return undefined;
  const imports: Imports = { lacking: {} };
  for (const column of columns) {
    const { lines, annotations = [] } = column;
    if (lines.some((line, segment) => line?.trim() && !annotations[segment])) {
      imports.plain ??= originOf(column);
    }
    const analysed = annotations.filter((annotation) => annotation?.forms?.length);
    for (const layer of analysed.length > 0 ? LAYERS : []) {
      if (!analysed.some((one) => one?.[layer])) imports.lacking[layer] ??= originOf(column);
    }
  }
  return imports;
}

export function noModel(language: string | undefined): string {
  return language === undefined
    ? 'No language was given, so there is no annotator. Set the target language'
    : `There is no annotator for ${languageName(language)}. Use English or Spanish text`;
}

/** Why these layers cannot be had, and the way out. */
export function whyUnavailable(
  layers: readonly Layer[],
  { language, imports }: Sources,
): string | undefined {
  if (!hasModel(language) && !imports) {
    return `${noModel(language)}, or give the outputs and references as CoNLL-U or bracketed trees from a parser of your own.`;
  }
  if (!hasModel(language) && imports?.plain) {
    return `${imports.plain} is plain text. ${noModel(language)}, or give annotations for it too.`;
  }
  const layer = layers.find((one) => imports?.lacking[one]);
  if (!layer) return undefined;
  const instead = hasModel(language) ? ', or give plain text for the built-in annotator' : '';
  return `${imports?.lacking[layer]} has no ${LAYER_NAMES[layer]}. Add them to it${instead}.`;
}
