// A signature is on one whole record, and the log keeps that record with it.
import { hashOf } from '../base/hash.ts';
import { VERSION } from '../base/version.ts';
import { plural } from '../base/wording.ts';
import { refuseStep, reviewerNamed } from './decide.ts';
import { arrival, logged, nextTime } from './log.ts';
import type { RatingRecord } from './record-format.ts';
import { recordOf, textHash, type OpenRound } from './record.ts';
import type { RatingRound, SignOff } from './round.ts';

/** Why a record cannot be signed yet. */
export function obstacles({ cases, conflicts }: RatingRecord): string[] {
  const open = cases.filter(({ outcome }) => outcome === 'open').length;
  return [
    open > 0 && `Decide ${plural(open, 'open translation')}.`,
    conflicts.open > 0 && `Settle ${plural(conflicts.open, 'conflict')} between a rater's answers.`,
  ].filter((obstacle) => obstacle !== false);
}

export function withSignOff(round: RatingRound, record: RatingRecord, name: string): RatingRound {
  const left = obstacles(record);
  if (left.length > 0) refuseStep(`This cannot be signed yet. ${left.join(' ')}`);
  const [reviewer, at] = [reviewerNamed(name), nextTime(round)];
  const signOff = { reviewer, at, textHash: record.textHash, version: VERSION, record };
  return logged(round, { signOffs: [signOff] });
}

/** Tells printed records apart, drafts included. */
export function recordNumber(record: RatingRecord, signOff?: SignOff): string {
  return hashOf([record, signOff?.reviewer, signOff?.at]).slice(0, 12);
}

/** Every part of a record, in the words for a change of it. */
const PARTS: Record<Exclude<keyof RatingRecord, 'redrawn'>, string> = {
  name: "the study's name",
  textHash: 'the text',
  segments: 'the text',
  hasSource: 'the text',
  systems: 'the systems',
  scale: 'the scale',
  raters: 'the raters',
  ratingsHash: 'the ratings',
  modelLabelled: 'the ratings',
  conflicts: 'the conflicts',
  cases: 'the cases or their decisions',
  notChecked: 'what was not checked',
};

/** What a redrawn record can be held to. */
function withoutFindings(record: RatingRecord): RatingRecord {
  const cases = record.cases.map((one) => ({ ...one, findings: [] }));
  return { ...record, cases, notChecked: [] };
}

/** What differs between a signed record and today's. The signature holds for today's if nothing does. */
export function changesSince(signOff: SignOff, today: RatingRecord): string[] {
  const { record } = signOff;
  if (!record) return [signOff.textHash === today.textHash ? PARTS.cases : PARTS.textHash];
  const compared = [record, today].map((one) => (record.redrawn ? withoutFindings(one) : one));
  const [then, now] = compared.map((one) => ({
    ...one,
    raters: one.raters.map(({ name, group }) => [name, group]),
  }));
  const changed = (Object.keys(PARTS) as (keyof typeof PARTS)[]).filter(
    (part) => JSON.stringify(then[part]) !== JSON.stringify(now[part]),
  );
  return [...new Set(changed.map((part) => PARTS[part]))];
}

/** Gives version 1's sign-offs their records, from the log up to their time, if the text is the same. */
export function withRecordsRedrawn(open: OpenRound): RatingRound {
  const { round, items } = open;
  if (round.signOffs.every(({ record }) => record)) return round;
  const signOffs = round.signOffs.map((signOff) => {
    if (signOff.record || signOff.textHash !== textHash(items)) return signOff;
    const entries = round.entries.filter((entry) => arrival(entry) <= signOff.at);
    const decisions = round.decisions.filter(({ at }) => at <= signOff.at);
    // Those whose first answers came later had no part in it.
    const raters = round.plan.raters.filter(({ name }) => {
      const isOwn = ({ rater }: { rater: string }): boolean => rater === name;
      return entries.some(isOwn) || !round.entries.some(isOwn);
    });
    const plan = { ...round.plan, raters };
    const record = recordOf({ ...open, round: { ...round, plan, entries, decisions, edits: [] } });
    return obstacles(record).length > 0 ? signOff : { ...signOff, record };
  });
  return { ...round, signOffs };
}
