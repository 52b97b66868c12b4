// The annotations of a whole test bed, imported or made by a model, ready to be sent in batches.
import { rawAnnotations, type AnnotateWork } from '../../annotate/annotate-texts.ts';
import { hasModel, scoredColumns } from '../../annotate/availability.ts';
import { checkImports } from '../../annotate/check-imports.ts';
import { noticeOf } from '../../base/notices.ts';
import { packOf } from '../../language/packs.ts';
import type { Layer } from '../../model/annotation.ts';
import { originOf, type Column, type TestBed } from '../../model/testbed.ts';
import type { Analysis, BatchTexts } from '../batch.ts';
import type { Context } from '../options.ts';
import { isBlank } from '../tokenizers.ts';
import type { Range } from './batches.ts';
import { LINGUISTIC } from './linguistic.ts';
import type { Provision } from './provision.ts';

export interface BedAnalyses extends Provision {
  jobSet: typeof LINGUISTIC;
  supply(bed: TestBed, range: Range): Partial<BatchTexts>;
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
  const notices = checkImports(columns);
  const usesModel = hasModel(language) && (!imports || imports.plain !== undefined);
  const made =
    usesModel && language
      ? await rawAnnotations(columns.flatMap(plainTexts), language, options)
      : undefined;
  const imported = columns.find(({ annotations }) => annotations);
  if (made && imported) {
    notices.push(
      noticeOf(
        'mixed-annotations',
        `${originOf(imported)} was imported, but ${imports?.plain} went through the built-in annotator. ` +
          'Unless both follow the same conventions and tagset, the linguistic scores are too low.',
      ),
    );
  }
  const model = made && made.model.hash.replace(/^[^-]+/, (hash) => hash.slice(0, SIGNED_DIGITS));
  const sources = [...(made ? [`${language}-${model}`] : []), ...(imports ? ['imported'] : [])];
  const fineTags = usesModel && !imports ? packOf(language).tagset : 'xpos';

  // A discourse representation must be built from the same layers on both sides.
  const unshared = Object.keys(imports?.lacking ?? {}) as Layer[];
  const without = imports && Object.fromEntries(unshared.map((layer) => [layer, undefined]));
  return {
    jobSet: LINGUISTIC,
    notices,
    resourcesOf: ({ annotated }) => [
      ...(annotated ? [`model:${sources.join('+')}`] : []),
      ...(annotated?.tags ? [`tagset:${annotated.tags === 'upos' ? 'upos' : fineTags}`] : []),
    ],
    supply({ references, systems }, range) {
      const items: (Analysis | undefined)[] = [];
      const batched = [...references, ...systems];
      for (let segment = range.start; segment < range.end; segment++) {
        for (const { lines, annotations } of batched) {
          const line = lines[segment];
          items.push(line ? (annotations?.[segment] ?? made?.results.get(line)) : undefined);
        }
      }
      return { analyses: { items, labels: made?.model.labels, language, without } };
    },
  };
}
