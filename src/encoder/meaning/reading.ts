// What the head takes from one text, before it meets another.
import type { EncodedText } from '../encoder.ts';
import { joinRows, meanRow, unitRows } from '../rows.ts';
import type { Head } from './head.ts';
import { spellingOf, type Spelling } from './surface.ts';

export const WIDTH = 384;
export const LETTER = /\p{L}/u;
const SHAPES = [/^▁/, /\p{Nd}/u, LETTER, /\p{Lu}/u];
/** The last layer spreads the sentence's meaning over its pieces; without it, words stand out. */
const SHARE_OF_GIST = 0.8;

export interface Reading {
  text: string;
  names: string[];
  /** For each piece: its rarity, and whether it starts a word and has a digit, a letter, a capital. */
  shapes: number[][];
  words: Float32Array;
  /** Standardised, for each layer that the head reads. */
  states: Float32Array[];
  /** The last layer's mean. */
  gist: Float32Array;
  traits: Float32Array;
  whole?: Part;
}

/** Standardises the text's states in place. */
export function readingOf(
  text: string,
  { ids, names, words, states }: EncodedText,
  head: Head,
  logProbabilities: Float32Array,
): Reading {
  const { 'states.mean': means, 'states.deviation': deviations } = head.vectors;
  states.forEach((rows, layer) => {
    for (let start = 0; start < rows.length; start += WIDTH) {
      for (let column = 0, at = layer * WIDTH; column < WIDTH; column++, at++) {
        rows[start + column] = (rows[start + column] - means[at]) / deviations[at];
      }
    }
  });
  const sideBySide = joinRows(
    ids.flatMap((_, piece) =>
      states.map((rows) => rows.subarray(piece * WIDTH, (piece + 1) * WIDTH)),
    ),
  );
  return {
    text,
    names,
    shapes: ids.map((id, piece) => [
      -logProbabilities[id] / 10,
      ...SHAPES.map((shape) => Number(shape.test(names[piece]))),
    ]),
    words,
    states,
    gist: meanRow(states[states.length - 1], WIDTH),
    traits: head.apply('traits', sideBySide).map(Math.tanh),
  };
}

/** A stretch of a reading, ready to be compared. */
export interface Part extends Pick<Reading, 'shapes' | 'traits'> {
  spelling: Spelling;
  /** Six ways to see each piece, as rows of length 1: its word, four layers, and what is distinct. */
  views: Float32Array[];
  /** The direction of the last layer's mean. */
  gist: Float32Array;
}

function makePart(
  { names, shapes, words, states, gist, traits }: Reading,
  start: number,
  end: number,
): Part {
  const rows = [words, ...states].map((all) => all.subarray(start * WIDTH, end * WIDTH));
  const last = rows[rows.length - 1];
  const traitWidth = traits.length / names.length;
  const distinct = last.slice();
  for (let row = 0; row < distinct.length; row += WIDTH) {
    for (let column = 0; column < WIDTH; column++)
      distinct[row + column] -= SHARE_OF_GIST * gist[column];
  }
  return {
    spelling: spellingOf(names.slice(start, end)),
    shapes: shapes.slice(start, end),
    traits: traits.subarray(start * traitWidth, end * traitWidth),
    views: [...rows, distinct].map((view) => unitRows(view, WIDTH)),
    gist: unitRows(meanRow(last, WIDTH), WIDTH),
  };
}

/** A text that is compared whole meets several others, so it keeps its part. */
export function partOf(reading: Reading, start: number, end: number): Part {
  if (end - start < reading.names.length) return makePart(reading, start, end);
  return (reading.whole ??= makePart(reading, start, end));
}
