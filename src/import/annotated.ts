// A file of annotations as a part of a test bed: its texts, with their analyses.
import type { AnnotationFormat } from '../files/annotation-formats.ts';
import { readConllu } from '../files/conllu/read.ts';
import { FileError } from '../files/limits.ts';
import { stemOf } from '../files/paths.ts';
import { splitLines } from '../files/text/decode.ts';
import { readTrees } from '../files/trees/read.ts';
import type { FileParts } from './found.ts';
import type { PlacedFile } from './roles/files.ts';

export function readAnnotated(
  { path, hint, lang }: PlacedFile,
  text: string,
  format: AnnotationFormat,
): Omit<FileParts, 'file'> {
  const annotations = (format === 'conllu' ? readConllu : readTrees)(splitLines(text), path);
  if (annotations.length === 0) {
    throw new FileError('bad-input', path, 'this has no sentences. Give one for each segment.');
  }
  const lines = annotations.map((annotation) => annotation.text);
  const part = {
    key: path,
    origin: path,
    path,
    name: stemOf(path),
    hint,
    lang,
    lines,
    annotations,
  };
  return { parts: [part], notices: [] };
}
