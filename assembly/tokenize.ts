// Puts spaces between tokens. A scheme is only a class for each character, which the host gives.
import { classify } from './host';
import { Slice } from './memory';
import {
  RUN,
  addToSet,
  bytesAt,
  copyRun,
  copyRunWithoutBlanks,
  layOutClosings,
  plainCount,
} from './plain-runs';
import { Sequences, createSequences } from './sequences';

// In the order of CHARACTER_CLASSES in src/runtime/kernels/schemes.ts.
const LETTER = 1;
const DIGIT = 2;
const SPACE = 3;
const DROPPED = 4;
const ISOLATED = 5;
/** Isolated unless it stands between digits. */
const STOP = 6;
/** Isolated after a digit. */
const DASH = 7;
/** Starts a token where it is the apostrophe of a final 's. */
const POSSESSIVE = 8;
/** Split off the end of a word, or failing that off its start. */
const PEELED = 9;

// How a scheme sees the ends of a text. Trailing space is always cut first.
const PADDED = 0;
const TRIMMED = 2;

const BLANK = 32;
/** The host is asked every time about this character and those past it. */
const UNLEARNED = 0xffff;
const MAX_SCHEMES = 24;
const knownClasses = changetype<Slice<u8>>(memory.data(MAX_SCHEMES << 16));
const ASCII = 0x80;
/** For each scheme, the ASCII characters that it only copies. The blank, which it may drop, is one. */
const plainSets = changetype<Slice<v128>>(memory.data(MAX_SCHEMES * 16, 16));

function learnClass(scheme: i32, point: i32): i32 {
  const kind = classify(scheme, point);
  if (point < UNLEARNED) knownClasses[(scheme << 16) + point] = <u8>kind;
  return kind;
}

function classOf(scheme: i32, point: i32): i32 {
  const kind = <i32>knownClasses[(scheme << 16) + min(point, UNLEARNED)];
  return kind ? kind : learnClass(scheme, point);
}

function learnPlainSet(scheme: i32): void {
  layOutClosings();
  for (let code = 0; code < ASCII; code++) {
    const isPlain = classOf(scheme, code) <= (code === BLANK ? DROPPED : DIGIT);
    if (isPlain) addToSet(changetype<Slice<u8>>(plainSets.from(scheme)), code);
  }
}

/** Applies the scheme to the first `affected` texts of every `stride`, and copies the others. */
export function separateTokens(
  texts: Sequences,
  scheme: i32,
  edges: i32,
  stride: i32,
  affected: i32,
): Sequences {
  if (!v128.any_true(plainSets[scheme])) learnPlainSet(scheme);
  const spaced = createSequences(texts.count, texts.total() * 3 + RUN, texts.alphabet);
  for (let text = 0; text < texts.count; text++) {
    const out = spaced.at(text);
    let length = texts.length(text);
    if (text % stride < affected) length = separate(texts.at(text), length, scheme, edges, out);
    else out.copy(texts.at(text), length);
    spaced.starts[text + 1] = spaced.starts[text] + length;
  }
  return spaced;
}

/**
 * One pass does the work of mteval's successive substitutions. Those match pairs of characters
 * without overlap, so a stop that was split from its left neighbour is not itself seen as the left
 * neighbour of the next: "a..5" gives "a . .5".
 */
function separate(text: Slice<i32>, end: i32, scheme: i32, edges: i32, out: Slice<i32>): i32 {
  let start = 0;
  while (end > 0 && classOf(scheme, text[end - 1]) === SPACE) end--;
  while (edges === TRIMMED && start < end && classOf(scheme, text[start]) === SPACE) start++;
  let written = 0;
  let lastSplitStop = edges === PADDED ? -2 : start - 1;
  const known = knownClasses.from(scheme << 16);
  const plain = plainSets[scheme];
  const dropsBlanks = known[BLANK] === DROPPED;
  for (let i = start; i < end; i++) {
    // Most characters need no look at their neighbours. These loops call nothing, and so stay in registers.
    for (let count = RUN; count === RUN; i += count) {
      const bytes = inline.always(bytesAt(text.from(i)));
      count = min(end - i, inline.always(plainCount(bytes, plain)));
      if (dropsBlanks) {
        written += inline.always(
          copyRunWithoutBlanks(text.from(i), bytes, count, out.from(written)),
        );
      } else {
        inline.always(copyRun(text.from(i), out.from(written)));
        written += count;
      }
    }
    for (const isWide = text[i] >= ASCII; isWide && i < end; i++) {
      const kind = <i32>known[min(text[i], UNLEARNED)];
      if (<u32>(kind - LETTER) >= <u32>DROPPED) break;
      out[written] = select(BLANK, text[i], kind === SPACE);
      written += <i32>(kind !== DROPPED);
    }
    if (i === end) break;
    const point = text[i];
    const kind = classOf(scheme, point);
    if (kind === DROPPED) continue;
    const before = i > start ? classOf(scheme, text[i - 1]) : SPACE;
    const after = i + 1 < end ? classOf(scheme, text[i + 1]) : SPACE;
    let isolated = kind === ISOLATED || (kind === DASH && before === DIGIT);
    if (kind === STOP) {
      if (before !== DIGIT && lastSplitStop !== i - 1) lastSplitStop = i;
      isolated = lastSplitStop === i || (i + 1 < end ? after !== DIGIT : edges === PADDED);
    } else if (kind === PEELED) {
      isolated = after === SPACE || (before === SPACE && !endsInPeeled(text, i, end, scheme));
    } else if (kind === POSSESSIVE && isFinalS(text, i + 1, end, scheme)) {
      out[written++] = BLANK;
    }
    if (isolated) out[written++] = BLANK;
    out[written++] = select(BLANK, point, kind === SPACE);
    if (isolated) out[written++] = BLANK;
  }
  return written;
}

function endsInPeeled(text: Slice<i32>, from: i32, end: i32, scheme: i32): bool {
  let last = LETTER;
  for (let i = from; i < end; i++) {
    const kind = classOf(scheme, text[i]);
    if (kind === SPACE) break;
    last = kind;
  }
  return last === PEELED;
}

function isFinalS(text: Slice<i32>, at: i32, end: i32, scheme: i32): bool {
  if (at >= end || text[at] !== 0x73) return false;
  return at + 1 === end || text[at + 1] === BLANK || classOf(scheme, text[at + 1]) === ISOLATED;
}
