// The annotations of a whole test bed, imported or made by a model, ready to be sent in batches.
import { rawAnnotations, type AnnotateWork } from '../annotate/annotate-texts.ts';
import type { Layer } from '../annotate/annotation.ts';
import { hasModel, scoredColumns, TAGSETS } from '../annotate/availability.ts';
import { checkImports } from '../annotate/check-imports.ts';
import type { BatchTexts } from '../metrics/batch.ts';
import type { Context, Metric } from '../metrics/metric.ts';
import { isBlank } from '../metrics/tokenizers.ts';
import { originOf, type Column, type TestBed } from '../testbed/testbed.ts';
import { batchTexts, type Range } from './batches.ts';
import type { Analysis } from './linguistic-jobs.ts';
import { LINGUISTIC } from './linguistic.ts';

export interface BedAnalyses {
  jobSet: typeof LINGUISTIC;
  /** As `batchTexts`, with the analyses. */
  batch(references: Column<string | null>[], systems: Column[], range: Range): BatchTexts;
  /** The model and the tagset, for a metric's signature. */
  resourcesOf(metric: Metric): string[];
  warnings: string[];
}

/** Enough of a model's hash to tell it from others. */
const SIGNED_DIGITS = 8;

function plainTexts({ lines, annotations }: Column<string | null>): string[] {
  return lines.filter(
    (line, segment): line is string => line !== null && !annotations?.[segment] && !isBlank(line),
  );
}

export async function analyseBed(
  bed: TestBed,
  { language, imports }: Context,
  options: AnnotateWork,
): Promise<BedAnalyses> {
  const columns = scoredColumns(bed);
  const warnings = checkImports(columns);
  const usesModel = hasModel(language) && (!imports || imports.plain !== undefined);
  const made = usesModel
    ? await rawAnnotations(columns.flatMap(plainTexts), language, options)
    : undefined;
  const imported = columns.find(({ annotations }) => annotations);
  if (made && imported) {
    warnings.push(
      `${originOf(imported)} was imported, but ${imports?.plain} went through the built-in annotator. ` +
        'Unless both follow the same conventions and tagset, the linguistic scores are too low.',
    );
  }
  const model = made && made.model.hash.replace(/^[^-]+/, (hash) => hash.slice(0, SIGNED_DIGITS));
  const sources = [...(made ? [`${language}-${model}`] : []), ...(imports ? ['imported'] : [])];
  const fineTags = usesModel && !imports ? TAGSETS[language] : 'xpos';

  // A discourse representation must be built from the same layers on both sides.
  const unshared = Object.keys(imports?.lacking ?? {}) as Layer[];
  const without = imports && Object.fromEntries(unshared.map((layer) => [layer, undefined]));
  return {
    jobSet: LINGUISTIC,
    warnings,
    resourcesOf: ({ annotated }) => [
      ...(annotated ? [`model:${sources.join('+')}`] : []),
      ...(annotated?.tags ? [`tagset:${annotated.tags === 'upos' ? 'upos' : fineTags}`] : []),
    ],
    batch(references, systems, range) {
      const items: (Analysis | undefined)[] = [];
      const batched = [...references, ...systems];
      for (let segment = range.start; segment < range.end; segment++) {
        for (const { lines, annotations } of batched) {
          const line = lines[segment];
          items.push(line ? (annotations?.[segment] ?? made?.results.get(line)) : undefined);
        }
      }
      const analyses = { items, labels: made?.model.labels, language, without };
      return { ...batchTexts(references, systems, range), analyses };
    },
  };
}
