import type { ListWriter } from './lists.ts';
import type { NumberedText, TagColumn } from './numbered.ts';

/** The options that decide what a view holds. */
export interface LayerChoice {
  tags: TagColumn;
  keepCase: boolean;
}

/**
 * Writes what one metric sees of a text. A bag is pairs of a type and an item, a tree is pairs of
 * a label and the place of a parent, and a sequence is single items.
 */
export type View = (text: NumberedText, out: ListWriter, reading: LayerChoice) => void;

/** The words of a text in one column, or the tags, as items. */
export type Items = (text: NumberedText, reading: LayerChoice) => number[];

export const FORMS: Items = (text, { keepCase }) => text.words('forms', keepCase);
export const LEMMAS: Items = (text, { keepCase }) => text.words('lemmas', keepCase);
export const TAGS: Items = (text, { tags }) => text.labels(tags, 'items');
