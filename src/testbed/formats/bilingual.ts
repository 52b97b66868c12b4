import type { Choices, InputFile } from '../draft.ts';
import type { Reading } from '../found.ts';
import { FileError } from '../limits.ts';

import { decodeText } from '../text.ts';
import { readTmx } from './tmx.ts';
import { unitParts, type Units } from './units.ts';
import { readWmt } from './wmt.ts';
import { readXliff } from './xliff.ts';
import { declaredEncoding, rootName } from './xml.ts';

function unitsOf(text: string, path: string, choices: Choices): Units {
  const root = rootName(text, path);
  if (root === 'xliff') return readXliff(text, path);
  if (root === 'tmx') return readTmx(text, path, choices);
  if (root === 'dataset') return readWmt(text, path);
  const problem = `XML that starts with <${root}> is not read. Give TMX, XLIFF or WMT XML.`;
  throw new FileError('bad-file', path, problem);
}

/** Reads TMX, XLIFF or WMT XML, whichever its root says that it is. */
export function readXml({ path, bytes }: InputFile, choices: Choices): Reading {
  const encoding =
    choices.files?.[path]?.encoding ?? declaredEncoding(bytes) ?? choices.encoding ?? 'utf-8';
  const found = unitsOf(decodeText(bytes, path, encoding), path, choices);
  if (found.units.length === 0)
    throw new FileError('bad-file', path, 'there are no segments in it. Export it again.');
  return {
    file: { path, format: found.format, encoding },
    parts: unitParts(path, found),
    warnings: found.warnings ?? [],
  };
}
