// The findings of a review's rows. Only texts that have not been checked yet are checked.
import { noticeOf, type Notice } from '../base/notices.ts';
import type { Kind } from '../model/finding-kinds.ts';
import type { Finding } from '../model/finding.ts';
import { validateBed } from '../model/testbed.ts';
import type { WorkOptions } from '../runtime/progress.ts';
import { OTHER_LANGUAGE } from './languages.ts';
import { bedOfPairs, isCorrected, sideText, type Pair } from './pairs.ts';
import type { MedicalReview, Settings } from './review.ts';

export type RowFinding = Omit<Finding, 'segment' | 'accepted'>;

export interface Checked {
  settings: Settings;
  /** For each of the review's pairs, the critical ones first. */
  rows: (readonly RowFinding[])[];
  /** By both texts. */
  known: Map<string, readonly RowFinding[]>;
  notChecked: Kind[];
  notices: Notice[];
}

function keyOf({ source, target }: Pair): string {
  return `${sideText(source)}\0${sideText(target)}`;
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

export async function checkReview(
  { pairs, settings }: MedicalReview,
  earlier?: Checked,
  work: WorkOptions = {},
): Promise<Checked> {
  const kept = earlier?.settings === settings ? earlier : undefined;
  const known = kept?.known ?? new Map<string, RowFinding[]>();
  const keys = pairs.map(keyOf);
  const fresh = pairs.filter((_, row) => !known.has(keys[row]));
  let { notChecked = [], notices = [] } = kept ?? {};
  if (fresh.length > 0) {
    const { lang, sourceLang, glossary, drugs } = settings;
    const bed = bedOfPairs(fresh);
    validateBed(bed);
    const { checkBed } = await import('../clinical/check-bed.ts');
    const result = await checkBed(bed, {
      ...work,
      lang,
      sourceLang,
      glossary: glossary?.entries,
      drugs: drugs?.entries,
    });
    const found = fresh.map((): RowFinding[] => []);
    for (const finding of result.systems[0].findings) found[finding.segment - 1].push(finding);
    fresh.forEach((pair, i) => known.set(keyOf(pair), found[i]));
    // What holds for the whole text is not judged again from one corrected row.
    if (!kept) {
      notChecked = result.notChecked;
      notices = result.notices.map(({ code, message }) =>
        noticeOf(
          code,
          plainly(message)
            .replace(/ "translation"(?= does)/, '')
            .replace(/"translation"(?= seem)/, 'the translation')
            .replace(new RegExp(`\\b${OTHER_LANGUAGE}\\b`), 'the language chosen'),
        ),
      );
    }
  }
  const rows = pairs.map((pair, row) =>
    (known.get(keys[row]) ?? []).map((one) => reworded(one, pair)),
  );
  return { settings, rows, known, notChecked, notices };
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
export function listRows(review: MedicalReview, { rows }: Checked, listing: Listing): number[] {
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
    .sort((a, b) => tallies[b].critical - tallies[a].critical || urgent(b) - urgent(a));
}
