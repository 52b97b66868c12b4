// Decisions that were made on another version of a text, or under other rules, find their findings.
import { pacer } from '../base/pacing.ts';
import { plural } from '../base/wording.ts';
import { StoredIds } from '../clinical/finding-ids.ts';
import type { Decision, Decisions } from '../model/finding.ts';
import type { Checked } from './findings.ts';
import { sideText } from './pairs.ts';
import type { MedicalReview } from './review.ts';

/** The review with each stored decision under its finding's present id. Itself, if all are. */
export async function withPresentIds(
  review: MedicalReview,
  { rows }: Checked,
): Promise<MedicalReview> {
  const { decisions, pairs } = review;
  const present = new Set(rows.flatMap((findings) => findings.map(({ id }) => id)));
  const strays = Object.keys(decisions).filter((id) => !present.has(id));
  if (strays.length === 0) return review;
  const [stored, pause] = [new StoredIds(strays), pacer(undefined)];
  const moved = new Map<string, string>();
  for (const [row, findings] of rows.entries()) {
    const open = findings.filter(({ id }) => !decisions[id]);
    if (open.length === 0) continue;
    const texts = [pairs[row].source, pairs[row].target].map(sideText);
    stored.match(open, () => texts).forEach((id, i) => id && moved.set(id, open[i].id));
    await pause();
  }
  if (moved.size === 0) return review;
  const entries = Object.entries(decisions).map(([id, decision]) => [
    moved.get(id) ?? id,
    decision,
  ]);
  return { ...review, decisions: Object.fromEntries(entries) };
}

/** Takes in a file's decisions, and says what they matched. A decision made here stands. */
export async function withDecisions(
  review: MedicalReview,
  checked: Checked,
  given: Decisions,
): Promise<{ review: MedicalReview; message: string }> {
  const { decisions } = await withPresentIds({ ...review, decisions: given }, checked);
  const present = new Set(checked.rows.flatMap((findings) => findings.map(({ id }) => id)));
  const matched = Object.keys(decisions).filter((id) => present.has(id));
  const count = (decision: Decision): number =>
    matched.filter((id) => decisions[id] === decision).length;
  const kinds = [
    count('accepted') && `${count('accepted')} accepted as intended`,
    count('dismissed') && `${count('dismissed')} dismissed as a false alarm`,
    count('closed') && `${count('closed')} closed with no reason given`,
  ].filter(Boolean);
  const all = Object.keys(given).length;
  const message =
    `${matched.length.toLocaleString('en')} of ${plural(all, 'decision')} matched a finding here` +
    (kinds.length > 0 ? `: ${kinds.join(', ')}.` : '.') +
    (matched.length < all ? ' The others are about texts that have changed or are not here.' : '');
  return { review: { ...review, decisions: { ...decisions, ...review.decisions } }, message };
}
