// From the pieces of text on a page to its paragraphs. Distances are in heights of the type.
import { levelled, type Stretch } from '../scripts.ts';
import { goesOn } from '../text/wrapping.ts';

export interface Piece {
  text: string;
  x: number;
  /** Of its baseline, upwards. */
  y: number;
  width: number;
  size: number;
  /** In a script that runs from right to left. */
  isBackwards: boolean;
}

interface Line {
  pieces: Piece[];
  y: number;
  size: number;
  left: number;
  right: number;
}

const WORD_GAP = 0.15;
/** A wider gap parts the cells of a table. */
const CELL_GAP = 1.5;
const LINE_GAP = 2.5;
const BULLET = /^([\p{Co}•·▪◦●☐☑☒□✓–-]|\d{1,2}[.)])$/u;

/** Simplified radicals, each before the character that it looks like. Unicode does not equate these. */
const RADICALS = '⻋车⻔门⻅见⻓长⻛风⻢马⻥鱼⻩黄⻮齿⻚页⻉贝⻄西⻝食⻣骨⻘青⺠民⻨麦⻜飞';

/** A font may name a glyph by a look-alike: a ligature, an Arabic letter's joined form, or a radical. */
function asTyped(text: string): string {
  return text.replace(/[\u2e80-\u2fdf\ufb00-\ufdff\ufe70-\ufefc]/g, (sign) => {
    const at = RADICALS.indexOf(sign);
    return at < 0 ? sign.normalize('NFKC') : RADICALS[at + 1];
  });
}

function linesOf(pieces: readonly Piece[]): Line[] {
  const lines: Line[] = [];
  for (const piece of pieces) {
    const { x, y, width, size } = piece;
    const line = lines.at(-1);
    const gap = line ? Math.max(x - line.right, line.left - x - width) / line.size : Infinity;
    const isMark = line?.pieces.length === 1 && BULLET.test(line.pieces[0].text.trim());
    if (
      !line ||
      Math.abs(y - line.y) > 0.6 * Math.max(size, line.size) ||
      (gap > CELL_GAP && !isMark)
    )
      lines.push({ pieces: [piece], y, size, left: x, right: x + width });
    else {
      line.pieces.push(piece);
      Object.assign(line, { left: Math.min(x, line.left), right: Math.max(x + width, line.right) });
      if (size > line.size) Object.assign(line, { y, size });
    }
  }
  return lines;
}

function textOf({ pieces, y, size }: Line): string {
  const backwards = pieces.filter(({ isBackwards }) => isBackwards).length;
  const direction = backwards > 0 && backwards >= pieces.length / 3 ? -1 : 1;
  const ordered = pieces.toSorted((a, b) => direction * (a.x - b.x));
  const stretches = ordered.flatMap((piece, i): Stretch[] => {
    const before = ordered[i - 1] ?? piece;
    const gap = Math.max(piece.x - before.x - before.width, before.x - piece.x - piece.width);
    const rise = piece.size < 0.9 * size ? (piece.y - y) / size : 0;
    const level = rise > 0.15 ? 'superscript' : rise < -0.05 ? 'subscript' : undefined;
    return [{ text: gap > WORD_GAP * size ? ' ' : '' }, { text: piece.text, level }];
  });
  return asTyped(levelled(stretches).join('')).replace(/\s+/g, ' ').trim();
}

export function paragraphsOf(pieces: readonly Piece[]): string[] {
  const paragraphs: string[] = [];
  const lines = linesOf(pieces);
  const texts = lines.map(textOf);
  const widest = Math.max(...lines.map(({ left, right }) => right - left));
  const isFull = ({ left, right, size }: Line): boolean =>
    right - left > Math.max(0.85 * widest, 15 * size);
  lines.forEach((line, i) => {
    const [above, text] = [lines[i - 1], texts[i]];
    const drop = above ? (above.y - line.y) / line.size : 0;
    const isUnder = drop > 0.5 && drop < LINE_GAP && Math.abs(above.size - line.size) < 0.5;
    if (!isUnder || !goesOn(texts[i - 1], text, isFull(above))) return void paragraphs.push(text);
    const start = paragraphs.pop() as string;
    // A word that was broken at the line's end, and Chinese, take no space.
    if (/\p{Ll}[-\u00ad]$/u.test(start)) paragraphs.push(start.slice(0, -1) + text);
    else paragraphs.push(start + (/(\p{sc=Han}|\d-)$/u.test(start) ? '' : ' ') + text);
  });
  return paragraphs;
}
