// A file of annotations as a part of a test bed: its texts, with their analyses.
import type { Reading } from '../../testbed/found.ts';
import { FileError } from '../../testbed/limits.ts';
import { stemOf } from '../../testbed/paths.ts';
import type { PlacedFile } from '../../testbed/roles/files.ts';
import { splitLines } from '../../testbed/text.ts';
import type { AnnotationFormat } from './detect.ts';
import { readConllu } from './read-conllu.ts';
import { readTrees } from './trees.ts';

export function readAnnotated(
  { path, hint, lang }: PlacedFile,
  text: string,
  format: AnnotationFormat,
): Omit<Reading, 'file'> {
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
  return { parts: [part], warnings: [] };
}
