// What the spelling of one text's pieces says of them, against another text.
const GRAMS = [2, 5];
const NUMBER = /[0-9]+(?:[.,▁][0-9]{3}(?![0-9]))*/g;
const DIGIT = /\p{Nd}/u;

/** Every script's digits run in order from its zero. */
function plainDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let value = 0;
  while (DIGIT.test(String.fromCodePoint(code - value - 1))) value++;
  return String(value % 10);
}

function fold(piece: string): string {
  return piece.toLowerCase().replace(/(?![0-9])\p{Nd}/gu, plainDigit);
}

/** What the features need of a text's pieces, without regard to case or to the script of digits. */
export interface Spelling {
  pieces: string[];
  counts: Map<string, number>;
  /** For each size: the run of characters around each character of each piece, and all of them. */
  grams: { byPiece: string[][]; all: Set<string> }[];
  /** For each piece, the numbers that it is part of, as digits alone. */
  numbers: string[][];
}

function gramsOf(pieces: readonly string[], size: number): string[][] {
  const characters = [...('▁'.repeat(size >> 1) + pieces.join('') + '▁'.repeat(size))];
  let at = 0;
  return pieces.map((piece) =>
    Array.from(piece, () => {
      let gram = '';
      for (let next = 0; next < size; next++) gram += characters[at + next];
      at++;
      return gram;
    }),
  );
}

function numbersOf(pieces: readonly string[]): string[][] {
  const found = [...pieces.join('').matchAll(NUMBER)];
  let end = 0;
  return pieces.map(({ length }) => {
    const start = end;
    end += length;
    return found
      .filter(({ 0: number, index }) => index < end && index + number.length > start)
      .map(([number]) => number.replace(/[.,▁]/g, ''));
  });
}

export function spellingOf(names: readonly string[]): Spelling {
  const pieces = names.map(fold);
  const counts = new Map<string, number>();
  for (const piece of pieces) counts.set(piece, (counts.get(piece) ?? 0) + 1);
  const grams = GRAMS.map((size) => gramsOf(pieces, size)).map((byPiece) => ({
    byPiece,
    all: new Set(byPiece.flat()),
  }));
  return { pieces, counts, grams, numbers: numbersOf(pieces) };
}

/**
 * For each piece: how far the other text has it as often, and has its short and its long runs of
 * characters; and whether it is in a number that the other text lacks.
 */
export function surfaceFeatures(own: Spelling, other: Spelling): number[][] {
  const known = new Set(other.numbers.flat());
  return own.pieces.map((piece, at) => [
    Math.min(1, (other.counts.get(piece) ?? 0) / (own.counts.get(piece) ?? 1)),
    ...own.grams.map(
      ({ byPiece }, size) =>
        byPiece[at].filter((gram) => other.grams[size].all.has(gram)).length / byPiece[at].length,
    ),
    Number(own.numbers[at].some((number) => !known.has(number))),
  ]);
}
