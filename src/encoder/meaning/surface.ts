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

export function fold(piece: string): string {
  return piece.toLowerCase().replace(/(?![0-9])\p{Nd}/gu, plainDigit);
}

/** The run of characters around each character. */
function gramsOf(pieces: readonly string[], size: number): string[] {
  const characters = [...('▁'.repeat(size >> 1) + pieces.join('') + '▁'.repeat(size))];
  return characters
    .slice(0, -size - (size >> 1))
    .map((_, at) => characters.slice(at, at + size).join(''));
}

function sharedGrams(own: readonly string[], other: readonly string[], size: number): number[] {
  const known = new Set(gramsOf(other, size));
  const grams = gramsOf(own, size);
  let end = 0;
  return own.map((piece) => {
    const { length } = [...piece];
    return grams.slice(end, (end += length)).filter((gram) => known.has(gram)).length / length;
  });
}

function strayNumbers(own: readonly string[], other: readonly string[]): number[] {
  const digitsOf = (number: string): string => number.replace(/[.,▁]/g, '');
  const known = new Set(other.join('').match(NUMBER)?.map(digitsOf));
  const text = own.join('');
  const stray = new Uint8Array(text.length);
  for (const { 0: number, index } of text.matchAll(NUMBER)) {
    if (!known.has(digitsOf(number))) stray.fill(1, index, index + number.length);
  }
  let end = 0;
  return own.map(({ length }) => Number(stray.subarray(end, (end += length)).includes(1)));
}

function countsOf(pieces: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const piece of pieces) counts.set(piece, (counts.get(piece) ?? 0) + 1);
  return counts;
}

/**
 * For each folded piece: how far the other text has it as often, and has its short and its long runs
 * of characters; and whether it is in a number that the other text lacks.
 */
export function surfaceFeatures(own: readonly string[], other: readonly string[]): number[][] {
  const [counts, otherCounts] = [own, other].map(countsOf);
  const columns = [
    own.map((piece) => Math.min(1, (otherCounts.get(piece) ?? 0) / (counts.get(piece) ?? 1))),
    ...GRAMS.map((size) => sharedGrams(own, other, size)),
    strayNumbers(own, other),
  ];
  return own.map((_, piece) => columns.map((column) => column[piece]));
}
