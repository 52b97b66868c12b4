// Pieces as the sentencepiece library finds them. Its WebAssembly builds call `eval`, which the
// page's security policy forbids.
import { hashOfBytes } from '../../base/hash.ts';
import { PIECE_TYPES, readSpmModel, type SpmModel } from './spm-model.ts';
import { characterAt, normaliser, SPACE_MARK, type FixedPieceAt } from './spm-normalise.ts';

type Cutter = (text: string) => string[];

const UNKNOWN_PENALTY = 10;
const encoder = new TextEncoder();

function fixedPieces({ pieces }: SpmModel): FixedPieceAt {
  const fixed: string[] = [];
  for (const [name, { type }] of pieces) if (type === PIECE_TYPES.userDefined) fixed.push(name);
  fixed.sort((a, b) => b.length - a.length);
  const firsts = new Set(fixed.map((name) => name[0]));
  return (text, at) =>
    firsts.has(text[at]) ? fixed.find((name) => text.startsWith(name, at)) : undefined;
}

function symbolsOf(text: string, fixedAt: FixedPieceAt): string[] {
  const symbols: string[] = [];
  for (let at = 0; at < text.length; at += symbols[symbols.length - 1].length)
    symbols.push(fixedAt(text, at) ?? characterAt(text, at));
  return symbols;
}

/** The likeliest pieces. Sums are rounded to 32 bits as the library's are, since that decides ties. */
function unigram({ pieces }: SpmModel): Cutter {
  const prefixes = new Set<string>();
  let lowest = Infinity;
  for (const [name, { score, type }] of pieces) {
    if (type === PIECE_TYPES.normal) lowest = Math.min(lowest, score);
    for (let end = name.length; end > 0 && !prefixes.has(name.slice(0, end)); end--)
      prefixes.add(name.slice(0, end));
  }
  const unknownScore = Math.fround(lowest - UNKNOWN_PENALTY);
  return (text) => {
    const best = new Float32Array(text.length + 1);
    const starts = new Int32Array(text.length + 1).fill(-1);
    const offer = (start: number, end: number, score: number): void => {
      const total = Math.fround(best[start] + score);
      if (starts[end] >= 0 && total <= best[end]) return;
      best[end] = total;
      starts[end] = start;
    };
    for (let start = 0, next; start < text.length; start = next) {
      next = start + characterAt(text, start).length;
      let isKnown = false;
      for (let end = next; end <= text.length; end++) {
        const name = text.slice(start, end);
        if (!prefixes.has(name)) break;
        const piece = pieces.get(name);
        if (!piece || piece.type === PIECE_TYPES.unused) continue;
        const isFixed = piece.type === PIECE_TYPES.userDefined;
        offer(start, end, isFixed ? 0.1 * (encoder.encode(name).length - 1) : piece.score);
        isKnown ||= end === next;
      }
      if (!isKnown) offer(start, next, unknownScore);
    }
    const found: string[] = [];
    for (let end = text.length; end > 0; end = starts[end])
      found.push(text.slice(starts[end], end));
    return found.reverse();
  };
}

/** Joins the neighbours that make the best piece, the leftmost on ties, until none make one. */
function bytePairs({ pieces }: SpmModel, fixedAt: FixedPieceAt): Cutter {
  const isFixed = (name: string): boolean => pieces.get(name)?.type === PIECE_TYPES.userDefined;
  const pairs = new Set<string>();
  for (const name of pieces.keys())
    for (let at = 1; at < name.length; at++) pairs.add(name[at - 1] + name[at]);

  function join(symbols: string[]): string[] {
    const scoreAt = (at: number): number =>
      at < 0 || at + 1 >= symbols.length
        ? -Infinity
        : (pieces.get(symbols[at] + symbols[at + 1])?.score ?? -Infinity);
    const scores = symbols.map((_, at) => scoreAt(at));
    const halves = new Map<string, string[]>();
    for (;;) {
      let best = 0;
      for (let at = 1; at < scores.length; at++) if (scores[at] > scores[best]) best = at;
      if (scores[best] === -Infinity) break;
      const joined = symbols[best] + symbols[best + 1];
      const parts = symbols.splice(best, 2, joined);
      if (pieces.get(joined)?.type === PIECE_TYPES.unused) halves.set(joined, parts);
      scores.splice(best, 2, scoreAt(best));
      if (best > 0) scores[best - 1] = scoreAt(best - 1);
    }
    const used = (name: string): string[] => halves.get(name)?.flatMap(used) ?? [name];
    return halves.size > 0 ? symbols.flatMap(used) : symbols;
  }

  return (text) => {
    // No piece spans two characters that stand together in none, so the runs between are apart.
    const runs: string[][] = [];
    let before = '';
    for (const symbol of symbolsOf(text, fixedAt)) {
      if (isFixed(before) || isFixed(symbol) || !pairs.has(before.slice(-1) + symbol[0]))
        runs.push([]);
      runs[runs.length - 1].push((before = symbol));
    }
    return runs.flatMap(join);
  };
}

function cutterOf(model: SpmModel, fixedAt: FixedPieceAt): Cutter {
  if (model.algorithm === 'bpe') return bytePairs(model, fixedAt);
  if (model.algorithm === 'char') return (text) => symbolsOf(text, fixedAt);
  if (model.algorithm === 'word') return (text) => text.split(new RegExp(`(?=${SPACE_MARK})`));
  return unigram(model);
}

function bytePieces(name: string): string[] {
  const hex = (byte: number): string => byte.toString(16).toUpperCase().padStart(2, '0');
  return Array.from(encoder.encode(name), (byte) => `<0x${hex(byte)}>`);
}

function pieceSplitter(model: SpmModel): Cutter {
  const fixedAt = fixedPieces(model);
  const normalise = normaliser(model, fixedAt);
  const cut = cutterOf(model, fixedAt);
  return (text) => {
    const found: string[] = [];
    let afterUnknown = false;
    for (const name of cut(normalise(text))) {
      const isUnknown = !model.pieces.has(name);
      if (isUnknown && model.byteFallback) found.push(...bytePieces(name));
      else if (isUnknown && afterUnknown) found[found.length - 1] += name;
      else if (name) found.push(name);
      afterUnknown = isUnknown;
    }
    return found;
  };
}

interface OpenModel {
  /** The start of the file's SHA-256. */
  fingerprint: string;
  split: Cutter;
}

const opened = new WeakMap<Uint8Array, OpenModel>();

export function openSpmModel(file: Uint8Array): OpenModel {
  const fingerprint = hashOfBytes(file).slice(0, 8);
  const known = opened.get(file);
  if (known?.fingerprint === fingerprint) return known;
  const model = { fingerprint, split: pieceSplitter(readSpmModel(file)) };
  opened.set(file, model);
  return model;
}
