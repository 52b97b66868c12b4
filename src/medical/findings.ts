// The findings of a review's rows. Only texts that have not been checked yet are checked.
import { groupBy } from '../base/memo.ts';
import { noticeOf, type Notice } from '../base/notices.ts';
import type { Kind } from '../model/finding-kinds.ts';
import type { CheckResult, Finding } from '../model/finding.ts';
import { validateBed } from '../model/testbed.ts';
import type { WorkOptions } from '../runtime/progress.ts';
import { OTHER_LANGUAGE } from './languages.ts';
import { bedOfPairs, isCorrected, sideText, type Pair } from './pairs.ts';
import { glossaryFor, languagesOf, type MedicalReview, type Settings } from './review.ts';

export type RowFinding = Omit<Finding, 'segment' | 'accepted'>;

interface Verdict {
  findings: readonly Finding[];
  /** Absent until the meaning model has read the row. */
  risk?: number;
}

/** What is known under one set of settings. It only grows. */
export interface Memory {
  settings: Settings;
  /** By both texts and their languages. */
  verdicts: Map<string, Verdict>;
  /** For each of the languages: the rules' result, without its findings. */
  ruled: CheckResult[];
  /** The same with the model's, once it has been tried. */
  judged: (CheckResult | undefined)[];
}

export interface Checked {
  memory: Memory;
  /** For each of the review's pairs, the critical ones first. */
  rows: (readonly RowFinding[])[];
  risks: (number | undefined)[];
  /** How many rows the meaning model has yet to read. */
  waiting: number;
  notChecked: Kind[];
  notices: Notice[];
}

/** These are judged anew from the whole text, so that they go when their cause does. */
const LANGUAGE_NOTICE = /^(wrong-language|swapped-languages)$/;

const keys = new WeakMap<Pair, string>();

export function keyOf(pair: Pair): string {
  const key =
    keys.get(pair) ?? `${pair.slot ?? 0}\0${sideText(pair.source)}\0${sideText(pair.target)}`;
  keys.set(pair, key);
  return key;
}

/** A review calls the source "the original". What a message quotes stays as it is. */
function plainly(message: string): string {
  return message.replace(/“[^”]*”|\b([Tt]he) source\b/g, (all, the) =>
    the ? `${the} original` : all,
  );
}

function reworded(finding: RowFinding, { source, target }: Pair): RowFinding {
  if (finding.kind !== 'omission' || (source.length > 0 && target.length > 0))
    return { ...finding, message: plainly(finding.message) };
  const [own, other] =
    source.length > 0 ? ['original', 'translation'] : ['translation', 'original'];
  return { ...finding, message: `This sentence of the ${own} has no partner in the ${other}.` };
}

function plainNotice({ code, message }: Notice): Notice {
  const text = plainly(message)
    .replace(/ "translation"(?= does)/, '')
    .replace(/"translation"(?= seem)/, 'the translation')
    .replace(new RegExp(`\\b${OTHER_LANGUAGE}\\b`), 'the language chosen');
  return noticeOf(code, text);
}

export function isWaiting(pair: Pair, { verdicts, judged }: Memory): boolean {
  const hasFailed = judged[pair.slot ?? 0]?.notChecked.includes('meaning');
  return !hasFailed && verdicts.get(keyOf(pair))?.risk === undefined;
}

export function bySlot(pairs: readonly Pair[]): [number, Pair[]][] {
  return [...groupBy(pairs, ({ slot = 0 }) => String(slot))].map(([slot, own]) => [
    Number(slot),
    own,
  ]);
}

export function keepResult(memory: Memory, pairs: readonly Pair[], result: CheckResult): void {
  const [{ findings, risks }] = result.systems;
  const found = groupBy(findings, ({ segment }) => String(segment - 1));
  pairs.forEach((pair, i) =>
    memory.verdicts.set(keyOf(pair), { findings: found.get(String(i)) ?? [], risk: risks?.[i] }),
  );
}

export async function checkReview(
  { pairs, settings }: MedicalReview,
  earlier?: Checked,
  work: WorkOptions = {},
): Promise<Checked> {
  const memory: Memory =
    earlier?.memory.settings === settings
      ? earlier.memory
      : { settings, verdicts: new Map(), ruled: [], judged: [] };
  const [{ checkBed }, { settleLanguages }] = await Promise.all([
    import('../clinical/check-bed.ts'),
    import('../clinical/languages.ts'),
  ]);
  const notices: Notice[] = [];
  for (const [slot, own] of bySlot(pairs)) {
    const languages = languagesOf(settings)[slot];
    const fresh = own.filter((pair) => !memory.verdicts.has(keyOf(pair)));
    if (fresh.length > 0) {
      const bed = bedOfPairs(fresh);
      validateBed(bed);
      const lists = {
        glossary: glossaryFor(settings, languages)?.entries,
        drugs: settings.drugs?.entries,
      };
      const result = await checkBed(bed, { ...work, ...languages, ...lists });
      keepResult(memory, fresh, result);
      memory.ruled[slot] ??= { ...result, systems: [] };
    }
    notices.push(
      ...settleLanguages(bedOfPairs(own), languages).notices,
      ...(memory.judged[slot] ?? memory.ruled[slot]).notices.filter(
        ({ code }) => !LANGUAGE_NOTICE.test(code),
      ),
    );
  }
  const verdicts = pairs.map((pair) => memory.verdicts.get(keyOf(pair)) as Verdict);
  return {
    memory,
    rows: verdicts.map(({ findings }, row) => findings.map((one) => reworded(one, pairs[row]))),
    risks: verdicts.map(({ risk }) => risk),
    waiting: pairs.filter((pair) => isWaiting(pair, memory)).length,
    notChecked: [
      ...new Set(memory.ruled.flatMap((ruled, slot) => (memory.judged[slot] ?? ruled).notChecked)),
    ],
    notices: [...new Map(notices.map((one) => [one.message, plainNotice(one)])).values()],
  };
}

export interface Tally {
  /** Open findings. */
  critical: number;
  warning: number;
  closed: number;
}

export function tallyOf(findings: readonly RowFinding[], { decisions }: MedicalReview): Tally {
  const tally = { critical: 0, warning: 0, closed: 0 };
  for (const { id, severity } of findings) tally[decisions[id] ? 'closed' : severity]++;
  return tally;
}

export type Listing = 'open' | 'closed' | 'corrected' | 'all';

/** Rows' numbers: the worst first where findings are open, and otherwise in the text's order. */
export function listRows(
  review: MedicalReview,
  { rows, risks }: Checked,
  listing: Listing,
): number[] {
  const tallies = rows.map((findings) => tallyOf(findings, review));
  const all = [...rows.keys()];
  if (listing === 'all') return all;
  if (listing === 'corrected') return all.filter((row) => isCorrected(review.pairs[row]));
  if (listing === 'closed') return all.filter((row) => tallies[row].closed > 0);
  // A changed fact is more urgent than a remark on the original's wording.
  const urgent = (row: number): number =>
    rows[row].filter(({ id, kind }) => kind !== 'source' && !review.decisions[id]).length;
  return all
    .filter((row) => tallies[row].critical + tallies[row].warning > 0)
    .map((row) => ({
      row,
      ranks: [
        Math.sign(tallies[row].critical),
        Math.sign(urgent(row)),
        risks[row] ?? 1,
        tallies[row].critical,
        urgent(row),
      ],
    }))
    .sort((a, b) => b.ranks.map((rank, i) => rank - a.ranks[i]).find(Boolean) ?? 0)
    .map(({ row }) => row);
}
