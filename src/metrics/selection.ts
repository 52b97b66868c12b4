// From what users write, such as "BLEU:tokenize=intl" or "lexical", to metrics with their settings.
import { CotejoError } from '../base/errors.ts';
import { noticeOf, type Notice } from '../base/notices.ts';
import { VERSION } from '../base/version.ts';
import { referenceCount } from '../model/references.ts';
import type { TestBed } from '../model/testbed.ts';
import { splitMembers } from './combination.ts';
import { LEVELS, needs, type Metric, type MetricDefinition, type Need } from './metric.ts';
import type { Context, Settings } from './options.ts';
import { REGISTRY, findMetric } from './registry.ts';
import { readSignature } from './signatures.ts';
import { isOriginal } from './tokenizers.ts';

export interface Selected {
  /** The metric as it was given, which names it in results. */
  key: string;
  /** The metric's label, with any options that were given. */
  label: string;
  definition: MetricDefinition;
  settings: Settings;
  /** For a combination: metrics, and the names of outside scores. */
  members?: (Selected | string)[];
}

export interface Selection {
  selected: Selected[];
  notices: Notice[];
}

function unknownMetric(name: string): CotejoError {
  const start = name.toLowerCase().slice(0, 2);
  const near = REGISTRY.filter(({ id }) => id.startsWith(start)).map(({ id }) => id);
  const hint = start && near.length > 0 ? ` Did you mean one of ${near.join(', ')}?` : '';
  return new CotejoError(
    'unknown-metric',
    `There is no metric called "${name}".${hint} Choose another.`,
    { remedy: { metrics: true } },
  );
}

function parseOptions({ id, options }: MetricDefinition, text: string): Record<string, string> {
  const given: Record<string, string> = {};
  // A comma just after an equals sign is a value: the tag of a comma.
  const pairs = Object.values(options).some(({ takesRest }) => takesRest)
    ? [text]
    : text.split(/(?<!=),/);
  for (const pair of pairs.filter((part) => part.trim() !== '')) {
    const [rawName, ...rest] = pair.split('=');
    const name = rawName.trim().toLowerCase();
    if (!Object.hasOwn(options, name)) {
      const names = Object.keys(options).join(', ');
      const remedy = names ? `Its options are ${names}.` : 'It takes none.';
      throw new CotejoError('bad-option', `${id} has no option "${rawName}". ${remedy}`);
    }
    const { values } = options[name];
    const written = rest.join('=').trim();
    const value = values ? values.find((known) => known === written.toLowerCase()) : written;
    if (!value) {
      const remedy = values ? `one of ${values.join(', ')}` : 'a value';
      throw new CotejoError(
        'bad-option',
        `"${pair}" is not an option of ${id}. Give ${name} ${remedy}.`,
      );
    }
    given[name] = value;
  }
  return given;
}

export function settingsOf(
  { options }: MetricDefinition,
  context: Context,
  given: Settings = {},
): Settings {
  const settings: Record<string, string> = {};
  for (const [name, { default: usual }] of Object.entries(options)) {
    settings[name] = given[name] ?? (typeof usual === 'string' ? usual : usual(context, settings));
  }
  return settings;
}

function selectMember(name: string, set: string, context: Context): Selected | string {
  const { outside = [] } = context;
  if (outside.includes(name)) return name;
  const definition = findMetric(name.split(':')[0].trim());
  const scores = outside.find((one) => one.toLowerCase() === name.toLowerCase());
  if (scores && !definition) return scores;
  if (name !== '' && !definition?.members) return selectOne(name, context);
  const problem = name === '' ? 'has a member without a name' : `holds another set, ${name}`;
  throw new CotejoError(
    'bad-option',
    `"${set}" ${problem}. List single metrics, as in ulc:members=chrf+ter.`,
  );
}

function selectOne(key: string, context: Context): Selected {
  const [name, ...rest] = readSignature(key).metric.split(':');
  const definition = findMetric(name.trim());
  if (!definition) throw unknownMetric(name);
  const options = rest.join(':');
  const settings = settingsOf(definition, context, parseOptions(definition, options));
  const members = definition.members?.(settings);
  // A signature spells out every option, and its label only those that are not the usual ones.
  const usual = settingsOf(definition, context);
  const unusual = Object.keys(settings).filter((name) => settings[name] !== usual[name]);
  const shown = key.includes('|')
    ? unusual.map((name) => `${name}=${settings[name]}`).join(',')
    : options;
  return {
    key,
    label: shown ? `${definition.label} (${shown})` : definition.label,
    definition,
    settings,
    ...(members && {
      members: [...new Set(splitMembers(members))].map((one) => selectMember(one, key, context)),
    }),
  };
}

/** The metrics to score: those that are no combination, and the members of those that are. */
export function singlesOf(selected: readonly Selected[]): Selected[] {
  return selected.flatMap(
    (one) => one.members?.filter((member) => typeof member !== 'string') ?? one,
  );
}

/** Refuses a bed that lacks what the metrics need, and gives how many references its segments have. */
export function checkNeeds(bed: TestBed, selected: readonly Selected[]): number | 'var' {
  const needing = (need: Need): Selected | undefined =>
    singlesOf(selected).find(({ definition }) => needs(definition, need));
  const bySource = !bed.source && needing('source');
  if (bySource)
    throw new CotejoError('bad-input', `${bySource.key} needs the source text. Give it.`, {
      remedy: { source: true },
    });
  return needing('references') ? referenceCount(bed) : bed.references.length;
}

/** Why a metric cannot be scored with its usual options, or a combination with all its members. */
export function whyNotWhole(definition: MetricDefinition, context: Context): string | undefined {
  return singlesOf([selectOne(definition.id, context)])
    .map((one) => one.definition.unavailable?.(context, one.settings))
    .find(Boolean);
}

const TEXTS = ['source', 'references'] as const;

function selectGroup(group: string, context: Context, notices: Notice[]): Selected[] {
  // Outside scores called "bertscore" take the place of ours.
  const whole = REGISTRY.filter(
    ({ id, level }) => (group === 'all' || level === group) && !context.outside?.includes(id),
  );
  const hasTexts = (definition: MetricDefinition): boolean =>
    singlesOf([selectOne(definition.id, context)]).every((one) =>
      TEXTS.every((text) => !(context.lacks?.[text] && needs(one.definition, text))),
    );
  const members = whole.some(hasTexts) ? whole.filter(hasTexts) : whole;
  const usable = members.filter(
    (definition) =>
      !(context.language === undefined && needs(definition, 'language')) &&
      !whyNotWhole(definition, context),
  );
  const unimported = members.filter(
    (one) => context.imports && one.layers && !usable.includes(one),
  );
  if (unimported.length > 0 && usable.length > 0) {
    const reasons = new Set(unimported.map((one) => whyNotWhole(one, context)));
    notices.push(
      noticeOf(
        'missing-layer',
        `"${group}" leaves out ${unimported.map(({ id }) => id).join(', ')}. ${[...reasons].join(' ')}`,
      ),
    );
  }
  if (
    context.language === undefined &&
    usable.length + unimported.length < members.length &&
    usable.length > 0
  ) {
    notices.push(
      noticeOf(
        'no-language',
        `No language was given, so "${group}" leaves out the metrics that need one. Set the target language.`,
        { lang: true },
      ),
    );
  }
  // A level with nothing to offer is reported metric by metric, each with its reason.
  return (usable.length > 0 ? usable : members).map(({ id }) => selectOne(id, context));
}

/** Whether a metric could only guess, in a context without a language. */
export function needsLanguage(one: Selected, context: Context): boolean {
  const { definition, settings, members, key } = one;
  if (members) {
    const isRecommended = 'members' in settings && !/members\s*=/i.test(key);
    return isRecommended || singlesOf([one]).some((member) => needsLanguage(member, context));
  }
  if (needs(definition, 'annotations')) return !context.imports || !!context.imports.plain;
  return needs(definition, 'language') || (settings.stem === 'true' && !isOriginal(settings));
}

export function selectMetrics(names: readonly string[], context: Context): Selection {
  const notices: Notice[] = [];
  const chosen = names.flatMap((name) => {
    const group = name.toLowerCase();
    const isGroup = group === 'all' || (LEVELS as readonly string[]).includes(group);
    return isGroup ? selectGroup(group, context, notices) : selectOne(name, context);
  });
  const unsure =
    context.language === undefined && chosen.find((one) => needsLanguage(one, context));
  if (unsure) {
    throw new CotejoError(
      'bad-option',
      `${unsure.key} depends on the language of the text, and none was given. Set the target language.`,
      { remedy: { lang: true } },
    );
  }
  return { selected: [...new Map(chosen.map((one) => [one.key, one])).values()], notices };
}

/** Everything that a score depends on besides the texts. It can be given back as a metric. */
export function signatureOf(
  { definition, settings }: Selected,
  metric: Pick<Metric, 'resources'>,
  { language }: Context,
  references: number | 'var',
): string {
  const options = Object.entries(settings).filter(([, value]) => value !== '');
  const written = options.map(([name, value]) => `${name}=${value}`).join(',');
  return [
    written ? `${definition.id}:${written}` : definition.id,
    `nrefs:${references}`,
    ...(language ? [`lang:${language}`] : []),
    ...(metric.resources ?? []),
    `cotejo:${VERSION}`,
  ].join('|');
}
