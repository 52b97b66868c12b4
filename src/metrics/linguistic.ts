// The 27 linguistic metrics. What each sees of a text is in structures/, which loads on demand.
import { whyUnavailable } from '../annotate/availability.ts';
import type { Layer } from '../model/annotation.ts';
import { BACK_OFF, scaleBackOff } from './back-off.ts';
import { MEAN, type Level, type Metric, type MetricDefinition } from './metric.ts';
import { createNist } from './nist.ts';
import type { OptionDefinition, Settings } from './options.ts';
import type { TypedComparison, ViewName } from './structures/comparison.ts';
import { structuresOf } from './structures/of-batch.ts';
import type { LayerChoice } from './structures/view.ts';
import { caseOption, switchOption } from './tokenizers.ts';

/** "tags" is the layer that the option of that name chooses. */
type Needed = 'forms' | 'tags' | Layer;

interface Family {
  level: Level;
  layers: Needed[];
  backOff?: TypedComparison['backOff'];
}

type Row = [
  label: string,
  kind: TypedComparison['kind'] | 'nist',
  view: ViewName,
  needs: Needed[],
  description: string,
];

const TAGS_OPTION: OptionDefinition = {
  help: "Which part-of-speech tags to read: the language's own (XPOS), or the universal ones (UPOS)",
  values: ['fine', 'universal'],
  default: ({ imports }) => (imports?.lacking.xpos && !imports.lacking.upos ? 'universal' : 'fine'),
};

function typeOption(kind: TypedComparison['kind']): OptionDefinition {
  const one = kind === 'paths' ? 'the paths of this length, from 1 to 4' : 'this type';
  return { help: `Score only ${one}`, default: '' };
}

function readingOf(settings: Settings): LayerChoice {
  return {
    tags: settings.tags === 'universal' ? 'upos' : 'xpos',
    keepCase: settings.case === 'keep',
  };
}

function createMetric([, kind, view]: Row, { backOff }: Family, settings: Settings): Metric {
  const reading = readingOf(settings);
  const about = {
    annotated: { tags: 'tags' in settings ? reading.tags : undefined },
    resources: backOff === 'drs' ? ['drs:derived'] : [],
  };
  if (kind === 'nist') {
    return {
      ...createNist({ tokens: (batch) => structuresOf(batch).sequences(view, reading) }),
      ...about,
    };
  }
  const { type } = settings;
  const comparison: TypedComparison = { view, reading, kind, type, backOff };
  const backsOff = backOff && !type;
  return {
    ...(backsOff ? BACK_OFF : MEAN),
    ...about,
    comparison,
    statistics: (batch) => structuresOf(batch).statistics(comparison),
    ...(backsOff && settings.scaled === 'true' && { finish: scaleBackOff }),
  };
}

function define(family: Family, row: Row): MetricDefinition {
  const [label, kind, , own, description] = row;
  const needs = [...family.layers, ...own];
  const layersWith = (tags: Layer): Layer[] =>
    needs.flatMap((need) => (need === 'forms' ? [] : need === 'tags' ? tags : need));
  const readsWords = needs.includes('forms') || needs.includes('lemmas');
  return {
    id: label
      .toLowerCase()
      .replace('**', 'all-o')
      .replace('*', 'all')
      .replace(/(nist|hwc)/, '$1-'),
    label,
    level: family.level,
    description,
    higherIsBetter: true,
    range: [0, kind === 'nist' ? null : 100],
    needs: ['references', 'annotations'],
    layers: layersWith('xpos'),
    options: {
      ...(kind !== 'nist' && { type: typeOption(kind) }),
      ...(needs.includes('tags') && { tags: TAGS_OPTION }),
      ...(readsWords && { case: caseOption('lower') }),
      ...(family.backOff && {
        scaled: switchOption("Multiply a backed-off score by the mean of the system's others"),
      }),
    },
    cost: 15,
    unavailable(context, settings = {}) {
      const tags = settings.tags ?? (context.imports?.lacking.xpos ? 'universal' : 'fine');
      return whyUnavailable(layersWith(readingOf({ tags }).tags), context);
    },
    create: (settings) => createMetric(row, family, settings),
  };
}

// prettier-ignore
const FAMILIES: [Family, Row[]][] = [
  [{ level: 'shallow-syntactic', layers: [] }, [
    ['SP-Op-*', 'micro', 'lemmasByTag', ['lemmas', 'tags'], 'Shared lemmas, by part of speech.'],
    ['SP-Oc-*', 'micro', 'lemmasByChunk', ['lemmas', 'chunks'], 'Shared lemmas, by the type of their chunk.'],
    ['SP-NISTl', 'nist', 'lemmaSequence', ['lemmas'], 'NIST over lemmas.'],
    ['SP-NISTp', 'nist', 'tagSequence', ['tags'], 'NIST over parts of speech.'],
    ['SP-NISTiob', 'nist', 'iobSequence', ['chunks'], "NIST over each word's chunk tag."],
    ['SP-NISTc', 'nist', 'chunkSequence', ['chunks'], 'NIST over the types of the chunks.'],
  ]],
  [{ level: 'syntactic', layers: ['constituents', 'forms'] }, [
    ['CP-Op-*', 'micro', 'formsByTag', ['tags'], 'Shared words, by their part of speech in the constituency tree.'],
    ['CP-Oc-*', 'micro', 'formsByPhrase', [], 'Shared words, by each type of phrase that holds them.'],
    ['CP-STM', 'paths', 'constituencyTree', ['tags'], 'Shared paths of up to four nodes in the constituency tree.'],
  ]],
  [{ level: 'syntactic', layers: ['heads'] }, [
    ['DP-Ol-*', 'macro', 'formsByDepth', ['forms'], 'Shared words, at and below each level of the dependency tree.'],
    ['DP-Oc-*', 'macro', 'formsByTag', ['forms', 'tags'], 'Shared words, averaged over their parts of speech.'],
    ['DP-Or-*', 'macro', 'subtreesByRelation', ['forms'], 'Shared words, under each dependency relation.'],
    ['DP-HWCw', 'paths', 'formChains', ['forms'], 'Shared chains of up to four heads and dependents, as words.'],
    ['DP-HWCc', 'paths', 'tagChains', ['tags'], 'Shared chains of up to four heads and dependents, as parts of speech.'],
    ['DP-HWCr', 'paths', 'relationChains', [], 'Shared chains of up to four heads and dependents, as relations.'],
  ]],
  [{ level: 'shallow-semantic', layers: ['entities', 'forms'] }, [
    ['NE-Me-*', 'micro', 'entityStrings', [], 'Named entities that match whole, by type.'],
    ['NE-Oe-*', 'micro', 'entityWords', [], 'Shared words of named entities, by type.'],
    ['NE-Oe-**', 'micro', 'entitiesAndOthers', [], 'Shared words by entity type, those outside entities included.'],
  ]],
  [{ level: 'shallow-semantic', layers: ['frames', 'forms'], backOff: 'roles' }, [
    ['SR-Mr-*', 'micro', 'argumentStrings', [], 'Arguments of verbs that match whole, by semantic role.'],
    ['SR-Or-*', 'micro', 'argumentWords', [], 'Shared words of arguments, by semantic role.'],
    ['SR-Or', 'micro', 'roleLabels', [], 'Shared semantic roles, whatever their words.'],
    ['SR-Mrv-*', 'micro', 'verbArgumentStrings', ['lemmas'], 'Arguments of the same verb that match whole, by semantic role.'],
    ['SR-Orv-*', 'micro', 'verbArgumentWords', ['lemmas'], 'Shared words of arguments of the same verb, by semantic role.'],
    ['SR-Orv', 'micro', 'verbRoleLabels', ['lemmas'], 'Shared semantic roles of the same verb, whatever their words.'],
  ]],
  [{ level: 'semantic', layers: ['heads', 'upos', 'forms'], backOff: 'drs' }, [
    ['DR-Or-*', 'micro', 'formsByKind', [], 'Shared words, by kind of node in a discourse representation derived from the parse.'],
    ['DR-Orp-*', 'micro', 'tagsByKind', ['tags'], 'Shared parts of speech, by kind of node in a discourse representation derived from the parse.'],
    ['DR-STM', 'paths', 'discourseTree', [], 'Shared paths of up to four nodes in a discourse representation derived from the parse.'],
  ]],
];

export const LINGUISTIC_METRICS: MetricDefinition[] = FAMILIES.flatMap(([family, rows]) =>
  rows.map((row) => define(family, row)),
);
