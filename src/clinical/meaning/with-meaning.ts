// Adds the meaning model's findings to those of the rules, and gives each segment a risk.
import { CLINICAL, MS_PER_CHARACTER } from '../job-set.ts';
import { Runner } from '../../runtime/runner.ts';
import { loadLocale } from '../../language/clinical-lists.ts';
import { CotejoError, messageOf } from '../../base/errors.ts';
import { groupBy } from '../../base/memo.ts';
import { noticeOf, type Remedy } from '../../base/notices.ts';
import { languageName, languageOf } from '../../base/tags.ts';
import { knowsLanguage } from '../../encoder/about.ts';
import type { EncoderWork } from '../../encoder/measure-rows.ts';
import type { Verdict } from '../../encoder/verdict.ts';
import { KIND_NAMES, type Kind } from '../../model/finding-kinds.ts';
import type { CheckResult, Difference, Finding } from '../../model/finding.ts';
import type { TestBed } from '../../model/testbed.ts';
import { identified } from '../finding-ids.ts';
import { doubtOf, meet } from './differences.ts';
import type { Unvouched } from './open-words.ts';
import { riskOf } from './risk.ts';

const MODEL_KINDS: readonly Kind[] = ['omission', 'meaning'];

/** What a doubt that the rules have answered still adds to a row's risk. */
const VOUCHED_SHARE = 0.2;
/** Under this risk, the model knows better than the rules' guess that some words were lost. */
const SURE_RISK = { instruction: 0.1, prose: 0.35 };
const PAIRS_AT_ONCE = 200;

interface Pair {
  system: number;
  segment: number;
  texts: [other: string, translation: string];
  origin: Pick<Finding, 'against' | 'reference'>;
}

function hasWords(text: string | null | undefined): text is string {
  return /\p{L}/u.test(text ?? '');
}

/** Each translation beside its source or, without one, its first reference. Blanks are the rules'. */
function pairsOf({ source, references, systems }: TestBed, readsSource: boolean): Pair[] {
  return systems.flatMap(({ lines }, system) =>
    lines.flatMap((translation, segment): Pair[] => {
      const original = source?.lines[segment];
      if (!hasWords(translation)) return [];
      if (readsSource && hasWords(original))
        return [{ system, segment, texts: [original, translation], origin: { against: 'source' } }];
      const at = references.findIndex((reference) => hasWords(reference.lines[segment]));
      const texts: Pair['texts'] = [references[at]?.lines[segment] ?? '', translation];
      return at < 0
        ? []
        : [{ system, segment, texts, origin: { against: 'reference', reference: at + 1 } }];
    }),
  );
}

/** Whether a rule has already sent the reviewer to these words. A lost clause is more than its number. */
function repeats(doubt: Difference, rule: Finding): boolean {
  if (rule.kind === 'source') return false;
  if (rule.kind === 'untranslated' || rule.kind === doubt.kind) return true;
  const isAtSamePlace =
    meet(doubt.sourceSpans, rule.sourceSpans) ||
    meet(doubt.translationSpans, rule.translationSpans);
  return isAtSamePlace && doubt.kind !== 'omission';
}

type Judged = Pair & { verdict: Verdict; open: Unvouched };

/** The rules can only guess that words with no listed counterpart were lost. A lost denial is no guess. */
function isAnswered(rule: Finding, { verdict, open, origin }: Judged): boolean {
  const sides = [rule.sourceSpans, rule.translationSpans];
  const side = sides.findIndex(({ length }) => length > 0);
  if (rule.kind !== 'omission' || rule.severity !== 'warning' || sides[1 - side]?.length !== 0)
    return false;
  const words = open.words[side].filter((word) => meet([word], sides[side]));
  const isGuess =
    rule.against === origin.against &&
    rule.reference === origin.reference &&
    words.some(({ start }) => start === sides[side][0].start) &&
    !words.some(({ isKey }) => isKey) &&
    (side === 0 || open.isProse);
  return isGuess && verdict.risk < SURE_RISK[open.isProse ? 'prose' : 'instruction'];
}

function merged(
  result: CheckResult,
  judged: readonly Judged[],
  accepted: readonly string[] = [],
): CheckResult {
  const systems = result.systems.map((system, index) => {
    const ruled = groupBy(system.findings, ({ segment }) => String(segment - 1));
    const risks = Array.from({ length: result.segments }, (_, segment) =>
      riskOf(ruled.get(String(segment)) ?? []),
    );
    const findings = new Set(system.findings);
    for (const pair of judged.filter((one) => one.system === index)) {
      const { segment, texts, origin, verdict, open } = pair;
      const all = ruled.get(String(segment)) ?? [];
      for (const rule of all) if (isAnswered(rule, pair)) findings.delete(rule);
      const rules = all.filter((rule) => findings.has(rule));
      const { doubt: degree, difference: doubt } = doubtOf(verdict, texts, open, origin.against);
      risks[segment] = riskOf(rules, (1 - VOUCHED_SHARE) * degree + VOUCHED_SHARE * verdict.risk);
      if (!doubt || rules.some((rule) => repeats(doubt, rule))) continue;
      const [finding] = identified(
        [doubt],
        texts.map((text) => ({ text })),
        origin,
      );
      findings.add({ segment: segment + 1, ...finding, accepted: accepted.includes(finding.id) });
    }
    return { ...system, findings: [...findings].sort((a, b) => a.segment - b.segment), risks };
  });
  return { ...result, systems };
}

async function findOpenWords(
  pairs: readonly Pair[],
  { lang, sourceLang }: CheckResult,
  options: EncoderWork,
): Promise<Unvouched[]> {
  const [source, target] = await Promise.all(
    [sourceLang, lang].map((tag) => loadLocale(tag ?? undefined)),
  );
  const characters = pairs.reduce((sum, { texts }) => sum + texts[0].length + texts[1].length, 0);
  const runner = new Runner(CLINICAL, options, characters * MS_PER_CHARACTER);
  const batches = groupBy(
    pairs.keys(),
    (at) => `${pairs[at].origin.against} ${Math.floor(at / PAIRS_AT_ONCE)}`,
  );
  const open = new Array<Unvouched>(pairs.length);
  await runner.each([...batches.values()], async (batch) => {
    const locales = [pairs[batch[0]].origin.against === 'source' ? source : target, target];
    const found = await runner.run(
      'findOpenWords',
      locales,
      batch.map((at) => pairs[at].texts),
    );
    batch.forEach((at, index) => (open[at] = found[index]));
  });
  return open;
}

function withoutModel(result: CheckResult, cause: string, remedy?: Remedy): CheckResult {
  const message = `Missing clauses and wrong words were looked for by word lists alone. ${cause}`;
  return {
    ...merged(result, []),
    notChecked: KIND_NAMES.filter(
      (kind) => MODEL_KINDS.includes(kind) || result.notChecked.includes(kind),
    ),
    notices: [...result.notices, noticeOf('no-meaning-model', message, remedy)],
  };
}

/** `result` is the rules' for the same bed. Where the model cannot work, its kinds are listed as not checked. */
export async function withMeaning(
  bed: TestBed,
  result: CheckResult,
  options: EncoderWork & { accepted?: readonly string[] } = {},
): Promise<CheckResult> {
  const [target, source] = [result.lang, result.sourceLang].map((tag) =>
    tag ? languageOf(tag) : undefined,
  );
  const readsSource = source !== undefined && knowsLanguage(source);
  for (const language of bed.references.length > 0 ? [target] : [target, source]) {
    if (language === undefined)
      return withoutModel(result, 'The meaning model needs to know both languages.', {
        lang: true,
      });
    if (!knowsLanguage(language))
      return withoutModel(result, `The meaning model does not know ${languageName(language)}.`);
  }
  const pairs = pairsOf(bed, readsSource);
  const rows = pairs.map(({ texts: [other, output], origin }) =>
    origin.against === 'source' ? { output, source: other } : { output, references: [other] },
  );
  let verdicts: Verdict[];
  try {
    const { judgeMeaning } = await import('../../encoder/judge.ts');
    verdicts = await judgeMeaning(rows, target, options);
  } catch (error) {
    const own = error instanceof CotejoError ? error : undefined;
    if (own?.code === 'aborted' || own?.code === 'bad-option') throw error;
    // A reviewer reads this, and can do nothing with a file's address.
    const cause =
      own?.code === 'bad-asset'
        ? 'its files could not be loaded. A page needs the network the first time that it uses them.'
        : messageOf(error);
    return withoutModel(result, `The meaning model could not be used: ${cause}`, own?.plain.remedy);
  }
  const open = await findOpenWords(pairs, result, options);
  const judged = pairs.map((pair, at) => ({
    ...pair,
    verdict: verdicts[at],
    open: open[at],
  }));
  return {
    ...merged(result, judged, options.accepted),
    notChecked: result.notChecked.filter((kind) => !MODEL_KINDS.includes(kind)),
  };
}
