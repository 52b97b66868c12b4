import { extensionOf } from './paths.ts';

export type AnnotationFormat = 'conllu' | 'trees';

const SAMPLE_LENGTH = 20_000;
const FIRST_WORD = /^1(?:-\d+)?(?:\t[^\t\r\n]*){5}\t(?:\d+|_)(?:\t[^\t\r\n]*){3}/;
/** Two labels in capitals, which no sentence that opens with a bracket has. */
const FIRST_TREE = /^\(\s*(?:[A-Z][A-Z\d]*\s*)?\([A-Z][A-Z\d$=-]*\s/;

/** By the extension or, for a pipe or a ".txt", by how the text starts. */
export function annotationFormatOf(path: string, text: string): AnnotationFormat | undefined {
  const extension = extensionOf(path);
  if (/^conll(-?u)?$/.test(extension)) return 'conllu';
  if (/^(ptb|mrg|penn|trees?)$/.test(extension)) return 'trees';
  const start = text.slice(0, SAMPLE_LENGTH).replace(/^(?:\s|#[^\r\n]*)*/, '');
  if (FIRST_WORD.test(start)) return 'conllu';
  return FIRST_TREE.test(start) ? 'trees' : undefined;
}
