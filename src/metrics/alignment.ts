// Stops on an output whose lines are not those of the references: its scores would look like a
// weak system's.
import { CotejoError } from '../base/errors.ts';
import { remember } from '../base/memo.ts';
import { noticeOf, type Notice } from '../base/notices.ts';
import { listed } from '../base/wording.ts';
import { originOf, segmentCount, type Column, type TestBed } from '../model/testbed.ts';
import { scriptOf } from './inspect.ts';
import { isBlank } from './tokenizers.ts';

const OFFSETS = [1, -1, 2, -2, 3, -3, 4, -4, 5, -5];
const PROBES = 40;
const COMPARED_LENGTH = 200;
/** Lines this alike need no second look, unless they are the last. */
const ALIKE = 0.5;
/** How much of the way from the next best likeness to 1 a line's match must go. */
const LEAD = 0.2;
/** Lines for a slip less lines against it. Chance, at one line in eleven, does not get there. */
const CONVINCING = 7;
/** So many will do where they end the file, and each is plainly another line's. */
const CONVINCING_AT_END = 3;
const GIVE_UP = 4;
/** WMT's own files have outputs that slip and soon recover. That is the system's fault, and is scored. */
const TOLERATED_SHARE = 0.05;

/** Distinct 16-bit hashes. Sets of them would take as long as scoring a test set does. */
type Grams = readonly number[];

/** The hashes of `marked` hold `stamp`. */
const stamps = /* @__PURE__ */ new Int32Array(2 ** 16);
let stamp = 0;
let marked: Grams = [];

function gramsOf(text: string, size: number): Grams {
  const start = text.slice(0, COMPARED_LENGTH).toLowerCase();
  const grams = new Array<number>(start.length);
  const now = ++stamp;
  let count = 0;
  for (let at = 0, window = 0; at < start.length; at++) {
    // Older letters are shifted out of the window.
    window = (window << (size > 2 ? 11 : 16)) ^ start.charCodeAt(at);
    const hash = Math.imul(window, 0x9e3779b1) >>> 16;
    if (at < size - 1) continue;
    grams[count] = hash;
    count += Number(stamps[hash] !== now);
    stamps[hash] = now;
  }
  grams.length = count;
  return (marked = grams);
}

/** Gives 0 as soon as it cannot reach `least`. */
function dice(first: Grams, second: Grams, least = 0): number {
  const needed = (least * (first.length + second.length)) / 2;
  if (Math.min(first.length, second.length) < needed) return 0;
  if (marked !== first) {
    stamp++;
    marked = first;
    for (let at = 0; at < first.length; at++) stamps[first[at]] = stamp;
  }
  const now = stamp;
  const enough = Math.ceil(needed);
  let shared = second.length;
  for (let at = 0; at < second.length; at++) {
    shared -= Number(stamps[second[at]] !== now);
    if (shared < enough) return 0;
  }
  return shared && (2 * shared) / (first.length + second.length);
}

interface Match {
  /** From an output's line to the reference that it is clearly most like, or 0. */
  offset: number;
  isPlain?: boolean;
}

interface Slip {
  line: number;
  last: number;
  offset: number;
  endsFile: boolean;
}

function slipsIn(count: number, matchAt: (line: number) => Match): Slip[] {
  /** How far the evidence for an offset reaches in one direction, and how much there is. */
  const follow = (from: number, step: number, offset: number): [line: number, votes: number] => {
    let best: [number, number] = [from, 0];
    let votes = 0;
    for (let line = from + step; line >= 0 && line < count; line += step) {
      votes += matchAt(line).offset === offset ? 1 : -1;
      if (votes > best[1]) best = [line, votes];
      if (votes <= best[1] - GIVE_UP) break;
    }
    return best;
  };
  const slipAt = (probe: number): Slip | undefined => {
    const { offset } = matchAt(probe);
    if (offset === 0) return undefined;
    const [[line, before], [last, after]] = [follow(probe, -1, offset), follow(probe, 1, offset)];
    const endsFile = last + Math.max(0, offset) >= count - 1;
    const slip = { line, last, offset, endsFile };
    if (before + after + 1 >= CONVINCING) return slip;
    const run = Array.from({ length: last - line + 1 }, (_, at) => matchAt(line + at));
    const plain = run.filter((match) => match.isPlain && match.offset === offset).length;
    return endsFile && plain >= CONVINCING_AT_END ? slip : undefined;
  };
  const slips: Slip[] = [];
  const step = Math.ceil(count / PROBES);
  for (let probe = 0; probe < count; probe += probe + step < count - 8 ? step : 1) {
    const slip = slipAt(probe);
    if (!slip) continue;
    slips.push(slip);
    probe = slip.last;
  }
  return slips;
}

function refuse(problem: string): never {
  throw new CotejoError('bad-input', `${problem}, or score it as it is.`, {
    remedy: { asIs: true },
  });
}

/** Gives a notice for each output that is out of step for a few lines only. */
export function checkAlignment(bed: TestBed): Notice[] {
  const count = segmentCount(bed);
  const empty = count > 1 && bed.systems.find(({ lines }) => lines.every(isBlank));
  if (empty) refuse(`${originOf(empty)} has no text, from line 1 to ${count}. Check the file`);
  if (bed.references.length === 0 || count <= CONVINCING_AT_END) return [];

  const size = scriptOf(bed) ? 2 : 3;
  const known = new Map<number, Grams>();
  const referenceAt = (line: number): Grams =>
    remember(known, line, () =>
      gramsOf(bed.references.find(({ lines }) => lines[line])?.lines[line] ?? '', size),
    );
  const matchOf = (text: string, line: number): Match => {
    const output = gramsOf(text, size);
    const own = dice(output, referenceAt(line));
    if (own >= ALIKE && line < count - 8) return { offset: 0 };
    const least = own + LEAD * (1 - own);
    if (!OFFSETS.some((offset) => dice(output, referenceAt(line + offset), least)))
      return { offset: 0 };
    const others = OFFSETS.map((offset) => dice(output, referenceAt(line + offset)));
    const best = Math.max(...others);
    const at = others.indexOf(best);
    const next = Math.max(own, ...others.toSpliced(at, 1));
    if (best - next <= LEAD * (1 - next)) return { offset: 0 };
    return { offset: OFFSETS[at], isPlain: output.length >= 10 && best >= 0.35 && best > 2 * next };
  };
  const numbered = (line: number): number => line + 1 + (bed.skipped ?? 0);
  // Systems often agree on a line.
  const matches = new Map<number, Map<string, Match>>();
  const matchAt = ({ lines }: Column, line: number): Match =>
    remember(
      remember(matches, line, () => new Map<string, Match>()),
      lines[line],
      () => matchOf(lines[line], line),
    );
  return bed.systems.flatMap((system) => {
    const slips = slipsIn(count, (line) => matchAt(system, line));
    if (slips.length === 0) return [];
    const slipped = slips.reduce((sum, { line, last }) => sum + last + 1 - line, 0);
    const isLong = slipped > TOLERATED_SHARE * count;
    const slip = isLong ? slips[0] : slips.find(({ endsFile }) => endsFile);
    if (!slip) {
      const ranges = slips.map(({ line, last }) => `${numbered(line)} to ${numbered(last)}`);
      const where = `${originOf(system)} is out of step with the references in lines ${listed(ranges)}`;
      return noticeOf('short-slip', `${where}, which lowers its scores.`);
    }
    const { offset } = slip;
    const gainAt = (at: number): number => {
      const output = gramsOf(system.lines[at], size);
      return dice(output, referenceAt(at + offset)) - dice(output, referenceAt(at));
    };
    // The first lines of a slip may be too short or too free to show it clearly.
    let { line } = slip;
    for (let at = line - 1, gain = 0; at >= 0 && gain > -ALIKE && at > line - 10; at--)
      if ((gain += gainAt(at)) > 0) [line, gain] = [at, 0];
    const cause = offset > 0 ? 'is missing, or two were joined' : 'was added, or one was split';
    return refuse(
      `${originOf(system)} slips against the references from line ${numbered(line)} on: that line matches ` +
        `their line ${numbered(line + offset)}. A line ${cause}. Put the lines in step`,
    );
  });
}
