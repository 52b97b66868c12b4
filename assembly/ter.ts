// Edit distance with block shifts, under sacreBLEU's search limits and tie-breaks.
import { Slice, uninitialised, unset, zeroed } from './memory';
import { compareAll } from './pairs';
import { Sequences } from './sequences';
import { bandCell, bandDistanceWith, fillFromStart, fillToEnd, layOutBand } from './ter-band';
import {
  MAX_BIT_PARALLEL_LENGTH,
  bitsCell,
  bitsDistanceWith,
  fillBits,
  layOutBits,
} from './ter-bits';

const MAX_SHIFT_LENGTH = 10;
const MAX_SHIFT_DISTANCE = 50;
const MAX_CANDIDATES = 1000;

const NOWHERE = changetype<Slice<i32>>(0);

/** For each token id, its first place in the reference. -1 between pairs. */
let firstPlaces = NOWHERE;
// Both sides, each word renamed to that place, or to m if the reference lacks it.
let output = NOWHERE;
let reference = NOWHERE;
let n = 0;
let m = 0;
/** The next place in the reference with the same word, or m. */
let nextPlaces = NOWHERE;
/** Equal to `output`, except while a shift is being tried. */
let shifted = NOWHERE;

/** The output word that each reference word is aligned to, or comes after. */
let aligned = NOWHERE;
// From each word, how far it is to the next error on its side.
let toOutputError = NOWHERE;
let toReferenceError = NOWHERE;

let bandLaidOut = false;
let startFilled = false;
let endFilled = false;
let bitsSuffice = false;
let candidates = 0;
/** No order of the output's words comes closer than this, since some have no partner. */
let leastDistance = 0;

let bestGain = 0;
let bestStart = 0;
let bestLength = 0;
let bestTarget = 0;

/** Only for `alignWithShifts`: each word's first position, and whether a shift has moved it. */
let origins = NOWHERE;
const MOVED = 1 << 30;

export function shiftedEdits(texts: Sequences, references: i32, systems: i32): Slice<f64> {
  firstPlaces = unset(texts.alphabet);
  origins = NOWHERE;
  return compareAll(
    texts,
    references,
    systems,
    1,
    (words, length, wanted, wantedLength, result) => {
      result[0] = search(words, length, wanted, wantedLength);
    },
  );
}

/**
 * How text 1 becomes text 0. Gives the edits, and then for each output word in its final order:
 * its first position, whether it was shifted, and its reference word or -1.
 */
export function alignWithShifts(texts: Sequences): Slice<i32> {
  const length = texts.length(1);
  const result = unset(1 + 3 * length);
  firstPlaces = unset(texts.alphabet);
  origins = uninitialised<i32>(length);
  for (let i = 0; i < length; i++) origins[i] = i;
  result[0] = search(texts.at(1), length, texts.at(0), texts.length(0));
  for (let i = 0; i < length; i++) {
    result[1 + 3 * i] = origins[i] & ~MOVED;
    result[2 + 3 * i] = <i32>(origins[i] >= MOVED);
  }
  for (let i = n, j = m; i > 0 && j > 0;) {
    const step = stepBack(i, j, cell(i, j));
    if (step === DIAGONAL) result[3 * i] = j - 1;
    if (step !== ADD) i--;
    if (step !== DROP) j--;
  }
  return result;
}

function search(words: Slice<i32>, length: i32, wanted: Slice<i32>, wantedLength: i32): i32 {
  n = length;
  m = wantedLength;
  if (n === 0 || m === 0) return n + m;
  setUp(words, wanted);
  let shifts = 0;
  let distance = fillTable();
  while (distance > leastDistance) {
    findErrors(distance);
    findBestShift(distance);
    if (candidates >= MAX_CANDIDATES || bestGain <= 0) break;
    applyBestShift();
    shifts++;
    distance = fillTable();
  }
  return shifts + distance;
}

/** As an unsigned number, -1 is past m. */
function placeOf(token: i32): i32 {
  return min<u32>(firstPlaces[token], m);
}

function setUp(words: Slice<i32>, wanted: Slice<i32>): void {
  output = uninitialised<i32>(n);
  shifted = uninitialised<i32>(n);
  reference = uninitialised<i32>(m);
  nextPlaces = uninitialised<i32>(m);
  aligned = uninitialised<i32>(m);
  toOutputError = uninitialised<i32>(n + 1);
  toReferenceError = uninitialised<i32>(m + 1);
  for (let j = m - 1; j >= 0; j--) {
    nextPlaces[j] = placeOf(wanted[j]);
    firstPlaces[wanted[j]] = j;
  }
  const unpaired = zeroed<i32>(m + 1);
  for (let j = 0; j < m; j++) {
    reference[j] = firstPlaces[wanted[j]];
    unpaired[reference[j]] += 1;
  }
  let paired = 0;
  for (let i = 0; i < n; i++) {
    const word = placeOf(words[i]);
    output[i] = word;
    shifted[i] = word;
    paired += <i32>(unpaired[word] > 0);
    unpaired[word] -= 1;
  }
  leastDistance = max(n, m) - paired;
  for (let j = 0; j < m; j++) firstPlaces[wanted[j]] = -1;
  if (m <= MAX_BIT_PARALLEL_LENGTH) layOutBits(n, reference, m);
  bandLaidOut = false;
  candidates = 0;
}

/**
 * Whether the band cannot change this unbanded distance. A path of cost d strays at most
 * (d + |n - m|) / 2 columns from the diagonal, and the band reaches 23 past it after rounding.
 */
function staysInBand(distance: i32): bool {
  return m < 25 || distance + abs(n - m) <= 46;
}

function fillTable(): i32 {
  startFilled = false;
  endFilled = false;
  bitsSuffice = false;
  if (m <= MAX_BIT_PARALLEL_LENGTH) {
    fillBits(output, n);
    bitsSuffice = staysInBand(bitsCell(n, m));
  }
  if (!bitsSuffice) needBandFromStart();
  return cell(n, m);
}

function needBandFromStart(): void {
  if (!bandLaidOut) layOutBand(n, reference, m);
  if (!startFilled) fillFromStart(output);
  bandLaidOut = true;
  startFilled = true;
}

function cell(i: i32, j: i32): i32 {
  return bitsSuffice ? inline.always(bitsCell(i, j)) : bandCell(i, j);
}

const DIAGONAL = 0;
const DROP = 1;
const ADD = 2;

/** The last edit on the way to a cell that costs so much, preferring them in that order. */
function stepBack(i: i32, j: i32, cost: i32): i32 {
  if (i === 0) return ADD;
  if (j === 0) return DROP;
  const differ = output[i - 1] !== reference[j - 1];
  // Without a band, equal words always lie on a best path.
  if ((bitsSuffice && !differ) || cell(i - 1, j - 1) + <i32>differ === cost) return DIAGONAL;
  return cell(i - 1, j) + 1 === cost ? DROP : ADD;
}

function findErrors(distance: i32): void {
  toOutputError[n] = MAX_SHIFT_LENGTH;
  toReferenceError[m] = MAX_SHIFT_LENGTH;
  for (let i = n, j = m; i > 0 || j > 0;) {
    const step = inline.always(stepBack(i, j, distance));
    const correct = step === DIAGONAL && output[i - 1] === reference[j - 1];
    if (!correct) distance--;
    if (step !== DROP) {
      j--;
      aligned[j] = i - 1;
      toReferenceError[j] = correct ? toReferenceError[j + 1] + 1 : 0;
    }
    if (step !== ADD) {
      i--;
      toOutputError[i] = correct ? toOutputError[i + 1] + 1 : 0;
    }
  }
}

function findBestShift(distance: i32): void {
  bestGain = 0;
  for (let start = 0; start < n; start++) {
    if (toOutputError[start] >= MAX_SHIFT_LENGTH) continue;
    const last = min(m - 1, start + MAX_SHIFT_DISTANCE);
    let place = output[start];
    if (place < start - MAX_SHIFT_DISTANCE) {
      place = start - MAX_SHIFT_DISTANCE;
      while (place <= last && reference[place] !== output[start]) place++;
    }
    for (; place <= last; place = nextPlaces[place]) {
      const longest = min(MAX_SHIFT_LENGTH, min(n - start, m - place));
      const errorFree = max(toOutputError[start], toReferenceError[place]);
      for (let length = 1; length <= longest; length++) {
        if (output[start + length - 1] !== reference[place + length - 1]) break;
        if (length <= errorFree) continue;
        if (aligned[place] >= start && aligned[place] < start + length) break;
        let previous = -1;
        for (let j = place - 1; j < place + length; j++) {
          const target = j < 0 ? 0 : aligned[j] + 1;
          if (target !== previous) tryShift(start, length, target, distance);
          previous = target;
        }
        if (candidates >= MAX_CANDIDATES) return;
      }
    }
  }
}

/** Where the block starts once moved. A target in or just after it moves it right by so much. */
function destinationOf(start: i32, length: i32, target: i32): i32 {
  return target > start + length ? target - length : min(target, n - length);
}

function moveBlock(from: Slice<i32>, start: i32, length: i32, to: i32, into: Slice<i32>): void {
  for (let i = to; i < start; i++) into[i + length] = from[i];
  for (let i = start; i < to; i++) into[i] = from[i + length];
  for (let i = 0; i < length; i++) into[to + i] = from[start + i];
}

function tryShift(start: i32, length: i32, target: i32, distance: i32): void {
  candidates++;
  const destination = destinationOf(start, length, target);
  const winsTies =
    length > bestLength || (length === bestLength && start === bestStart && target < bestTarget);
  const needed = bestGain > 0 && winsTies ? bestGain : bestGain + 1;
  // Taking out the block, or the words it passes, and putting them back undoes the shift.
  const undone = bitsSuffice ? 2 * min(length, abs(destination - start)) : distance;
  const most = min(undone, distance - leastDistance);
  if (destination === start || most < needed) return;

  const low = min(start, destination);
  const high = max(start, destination) + length;
  moveBlock(output, start, length, destination, shifted);
  const bitParallel = m <= MAX_BIT_PARALLEL_LENGTH;
  let after = bitParallel ? bitsDistanceWith(shifted, low, n, m) : 0;
  if (distance - after >= needed && !(bitParallel && staysInBand(after))) {
    needBandFromStart();
    if (!endFilled) fillToEnd(output);
    endFilled = true;
    after = bandDistanceWith(shifted, low, high);
  }
  for (let i = low; i < high; i++) shifted[i] = output[i];
  if (distance - after < needed) return;
  bestGain = distance - after;
  bestStart = start;
  bestLength = length;
  bestTarget = target;
}

function applyBestShift(): void {
  const destination = destinationOf(bestStart, bestLength, bestTarget);
  if (origins !== NOWHERE) {
    const before = zeroed<i32>(n);
    for (let i = 0; i < bestLength; i++) origins[bestStart + i] |= MOVED;
    before.copy(origins, n);
    moveBlock(before, bestStart, bestLength, destination, origins);
  }
  moveBlock(output, bestStart, bestLength, destination, shifted);
  output.copy(shifted, n);
}
