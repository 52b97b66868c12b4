// What a column's cells say about its role, where its header leaves room for doubt.
import { wordsOf } from '../../base/names.ts';
import { noticeOf, type Notice } from '../../base/notices.ts';
import { isNameLike } from '../../files/grid.ts';
import { hinted, type Found } from '../found.ts';
import { ALIKE, likeness, UNRELATED } from './likeness.ts';
import { textHint } from './names.ts';

const SAMPLE_SIZE = 500;
/** Numbers, dates and ticks. */
export const NOT_TEXT =
  /^([-+−$€\d\s.,:/%]*\d[eTZ\d\s.,:+%-]*|true|false|yes|no|s[ií]|x|n\/?a|nan|-)$/i;

export function sampleOf({ lines }: Found): string[] {
  const step = Math.ceil(lines.length / SAMPLE_SIZE);
  return lines.filter((cell, row) => row % step === 0 && cell.trim() !== '');
}

export function isMostly(cells: readonly string[], test: (cell: string) => boolean): boolean {
  return cells.filter(test).length > 0.8 * cells.length;
}

const FEW_VALUES = 'it repeats a few values';

/** Why a column under an unknown header cannot be a translation of the same texts. */
function objectionTo(part: Found, model: Found): string | undefined {
  const [cells, texts] = [sampleOf(part), sampleOf(model)];
  if (cells.length < texts.length / 2) return 'most of its cells are empty';
  if (new Set(cells).size <= new Set(texts).size / 3) return FEW_VALUES;
  const mean = (all: string[]): number => all.join('').length / all.length;
  // Chinese is a third as long as its English source.
  const least = mean(texts) / (model.hint === 'reference' ? 4 : 8);
  return mean(cells) < least ? 'it is much shorter than the texts' : undefined;
}

/** "Source language" and "GPT with context" may head texts, though they sound like remarks. */
function restoreTexts(parts: readonly Found[]): void {
  const [reference] = hinted(parts, 'reference', 'target');
  for (const part of hinted(parts, 'ignore')) {
    const { label = '', isChosen } = part;
    const isRemark = /not[ea]|com+ent|remark|observ|error|span|descri|url|^meta/i.test(label);
    if (isChosen || isRemark || !wordsOf(label).includes(' ')) continue;
    if (!isMostly(sampleOf(part), (cell) => !isNameLike(cell) && !NOT_TEXT.test(cell))) continue;
    const hint = textHint(label);
    if (hint === 'source' && hinted(parts, 'source').length === 0) part.hint = hint;
    else if (hint === 'target' && !reference) part.hint = hint;
    else if (hint !== 'source' && reference && likeness(part, reference) > ALIKE) part.hint = hint;
  }
}

/** What a reference was before it was post-edited. */
const SUPERSEDED = /^(original|old|previous|unedited) (target|reference|ref)$/;

/** Revises the hints that rest on vague or unknown headers. */
export function reconsider(parts: readonly Found[], notices: Notice[]): void {
  restoreTexts(parts);
  const references = hinted(parts, 'reference', 'target');
  const superseded = references.filter(
    ({ name, isChosen }) => !isChosen && SUPERSEDED.test(wordsOf(name)),
  );
  if (superseded.length < references.length) for (const part of superseded) part.hint = 'ignore';
  const vague = hinted(parts, 'unknown').find(({ name }) =>
    /^(texto?|frase|oracion)$/.test(wordsOf(name)),
  );
  const hasOthers =
    hinted(parts, 'reference', 'target').length > 0 &&
    hinted(parts, 'system', 'translation', 'unknown').length > 1;
  if (vague && hasOthers && hinted(parts, 'source').length === 0) vague.hint = 'source';
  const [model] = [...hinted(parts, 'reference'), ...hinted(parts, 'source', 'language')];
  for (const part of model ? hinted(parts, 'unknown') : []) {
    const objection = objectionTo(part, model);
    if (objection) {
      part.hint = objection === FEW_VALUES ? 'label' : 'ignore';
      notices.push(
        noticeOf(
          'column-left-out',
          `${part.origin} was not scored: ${objection}. If it is a system, say so.`,
          { columns: `${part.label}=system` },
        ),
      );
    } else if (model.hint === 'reference' && likeness(part, model) < UNRELATED) {
      notices.push(
        noticeOf(
          'unrelated-column',
          `${part.origin} was read as a system, but has little in common with the reference. If it ` +
            `is none, say so.`,
          { columns: `${part.label}=ignore` },
        ),
      );
    }
  }
}
