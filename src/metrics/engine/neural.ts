// Measures the neural metrics. Those that use one model share one pass of it.
import { CotejoError } from '../../base/errors.ts';
import { groupBy } from '../../base/memo.ts';
import { openFolder, type OpenFolder } from '../../encoder/folder.ts';
import { BERT_CONFIG, BERTSCORE_LAYER } from '../../encoder/generated/manifest.ts';
import { MEANING_THRESHOLD } from '../../encoder/judge.ts';
import { measureRows, type ModelSource, type Row } from '../../encoder/measure-rows.ts';
import { SHIPPED_MODEL } from '../../encoder/shipped.ts';
import type { Measure } from '../../encoder/task.ts';
import { unknownLanguageOf } from '../../encoder/unknown-text.ts';
import { spansAbove, unpackVerdict, type MeaningSpan } from '../../encoder/verdict.ts';
import { segmentCount, type TestBed } from '../../model/testbed.ts';
import {
  meanStatistics,
  type MeasuredMetric,
  type SegmentSpans,
  type TextSpan,
} from '../measurements.ts';
import { needs } from '../metric.ts';
import { notKnown, unknownLanguage } from '../neural.ts';
import type { Context } from '../options.ts';
import { checkNeeds, signatureOf, type Selected } from '../selection.ts';
import { unmeasured, type Measuring } from './measure-singles.ts';

/** How one metric is to be measured. */
interface Plan {
  /** With the usual layer spelled out. */
  selected: Selected;
  model: ModelSource;
  measure: Measure;
}

const BERTSCORE_MEASURES = ['precision', 'recall', 'f'];

function layerOf({ key, settings }: Selected, layers: number, usual: number | undefined): number {
  const layer = settings.layer === 'usual' ? usual : Number(settings.layer);
  if (layer !== undefined && Number.isInteger(layer) && layer >= 0 && layer <= layers) return layer;
  const problem =
    layer === undefined
      ? 'bert-score has no usual layer for this model'
      : `"${key}" names no layer of the model`;
  throw new CotejoError(
    'bad-option',
    `${problem}. Choose one from 0 to ${layers}, as in bertscore:layer=${Math.round(layers * 0.75)}.`,
  );
}

function planOf(one: Selected, { language }: Context, folder: OpenFolder | undefined): Plan {
  if (one.definition.id !== 'bertscore')
    return { selected: one, model: SHIPPED_MODEL, measure: { kind: 'meaning', language } };
  const isOwn = one.settings.model === 'cotejo';
  if (!isOwn && !folder) {
    throw new CotejoError('bad-option', `${one.key} needs a model's folder. Give it.`, {
      remedy: { bertscoreModel: true },
    });
  }
  const { config, source } = (!isOwn && folder) || {};
  const layer = config
    ? layerOf(one, config.shape.layers, config.usualLayer)
    : layerOf(one, BERT_CONFIG.num_hidden_layers, BERTSCORE_LAYER);
  return {
    selected: { ...one, settings: { ...one.settings, layer: String(layer) } },
    model: source?.(one.settings.space === 'true') ?? SHIPPED_MODEL,
    measure: { kind: 'bertscore', layer },
  };
}

/** A row for each segment of each system. */
function rowsOf(bed: TestBed, withSource: boolean, withReferences: boolean): Row[] {
  return bed.systems.flatMap(({ lines }) =>
    lines.map((output, segment) => ({
      output,
      source: withSource ? bed.source?.lines[segment] : undefined,
      references: withReferences
        ? bed.references.map((reference) => reference.lines[segment] ?? '')
        : [],
    })),
  );
}

function textSpans(text: string, words: MeaningSpan[]): TextSpan[] {
  return spansAbove(text, words, MEANING_THRESHOLD).map((span) => ({
    ...span,
    text: text.slice(span.start, span.end),
  }));
}

function judged(
  { definition, settings }: Selected,
  numbers: Float32Array,
  row: Row,
): [score: number | null, spans?: SegmentSpans] {
  if (definition.id === 'bertscore')
    return [numbers[BERTSCORE_MEASURES.indexOf(settings.measure)] ?? null];
  const { meaning, meaningQe, unsupported, unrendered } = unpackVerdict(numbers);
  const score = definition.id === 'meaning' ? meaning : meaningQe;
  if (score === null) return [null];
  const [side, other] = row.source?.trim()
    ? ['source', row.source]
    : ['reference', row.references?.find((text) => text.trim())];
  return [
    score,
    { output: textSpans(row.output, unsupported), [side]: textSpans(other ?? '', unrendered) },
  ];
}

/** Why our model cannot read the source, and the target side. Where no language is given, the text tells. */
function languageProblems(
  bed: TestBed,
  { language, sourceLanguage }: Context,
): { source?: string; target?: string } {
  const problemOf = (
    given: string | undefined,
    columns: { lines: readonly (string | null)[] }[],
  ): string | undefined => {
    if (given) return unknownLanguage(given);
    const unknown = unknownLanguageOf(columns.flatMap(({ lines }) => lines));
    return unknown && notKnown(unknown);
  };
  return {
    source: bed.source && problemOf(sourceLanguage, [bed.source]),
    target: problemOf(language, bed.references.length > 0 ? bed.references : bed.systems),
  };
}

export async function measureNeural(
  bed: TestBed,
  selected: Selected[],
  measuring: Measuring,
): Promise<MeasuredMetric[]> {
  const { context, bertscoreModel } = measuring;
  const referenceCount = checkNeeds(bed, selected);
  const usesFolder =
    bertscoreModel != null && selected.some(({ settings }) => settings.model === 'folder');
  const folder = usesFolder ? await openFolder(bertscoreModel, measuring) : undefined;
  const problems = languageProblems(bed, context);
  const plans = selected.map((one) => planOf(one, context, folder));

  const measured = plans.map(({ selected: one, model }): MeasuredMetric => {
    const isMeaning = one.definition.id === 'meaning';
    const resources = [
      `model:${model.choice.id}`,
      ...(isMeaning ? [`source:${bed.source && !problems.source ? 'yes' : 'no'}`] : []),
    ];
    const signature = signatureOf(
      one,
      { resources },
      context,
      needs(one.definition, 'references') ? referenceCount : 0,
    );
    const unavailable =
      model === SHIPPED_MODEL &&
      (problems.target ?? (needs(one.definition, 'source') && problems.source));
    return {
      ...unmeasured(bed, one, signature),
      ...(unavailable ? { unavailable } : { resources }),
    };
  });

  const segments = segmentCount(bed);
  const bySystem = <T>(values: T[]): T[][] =>
    bed.systems.map((_, system) => values.slice(system * segments, (system + 1) * segments));
  const wanted = plans.filter((_, index) => !measured[index].unavailable);
  for (const alike of groupBy(wanted, ({ model }) => JSON.stringify(model.choice)).values()) {
    const rows = rowsOf(
      bed,
      !problems.source,
      alike.some(({ selected: one }) => needs(one.definition, 'references')),
    );
    const names = alike.map(({ measure }) => JSON.stringify(measure));
    const distinct = [...new Set(names)];
    const measures = distinct.map((name) => alike[names.indexOf(name)].measure);
    const results = await measureRows(alike[0].model, measures, rows, measuring);
    alike.forEach((plan, index) => {
      const outcomes = results[distinct.indexOf(names[index])].map((numbers, row) =>
        judged(plan.selected, numbers, rows[row]),
      );
      const metric = measured[plans.indexOf(plan)];
      metric.statistics = bySystem(outcomes.map(([score]) => score)).map(meanStatistics);
      if (plan.measure.kind === 'meaning')
        metric.spans = bySystem(outcomes.map(([, spans]) => spans ?? null));
    });
  }
  return measured;
}
