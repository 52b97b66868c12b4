import { xmlFormatOf } from '../files/formats.ts';
import { FileError } from '../files/limits.ts';
import type { Choices, Hint, InputFile } from '../model/draft.ts';
import type { Found, FileParts } from './found.ts';
import { textHint } from './roles/names.ts';

import { decodeText } from '../files/text/decode.ts';
import type { Track, Unit, Units } from '../files/units.ts';
import { declaredEncoding, rootName } from '../files/xml/read.ts';

/** Reads TMX, XLIFF or WMT XML, whichever its root says that it is. */
export async function readXml({ path, bytes }: InputFile, choices: Choices): Promise<FileParts> {
  const encoding =
    choices.files?.[path]?.encoding ?? declaredEncoding(bytes) ?? choices.encoding ?? 'utf-8';
  const text = decodeText(bytes, path, encoding);
  const found = await xmlFormatOf(rootName(text, path), path).readUnits(text, path, choices);
  if (found.units.length === 0)
    throw new FileError('bad-file', path, 'there are no segments in it. Export it again.');
  return {
    file: { path, format: found.format, encoding },
    parts: unitParts(path, found),
    notices: found.notices ?? [],
  };
}

function idsOf(units: readonly Unit[]): string[] | undefined {
  if (units.some(({ id }) => id === undefined)) return undefined;
  return [units.map(({ id }) => `${id}`), units.map(({ id, scope }) => `${scope}:${id}`)].find(
    (ids) => new Set(ids).size === ids.length,
  );
}

function hintOf({ hint, label }: Track): Hint {
  const named = textHint(label);
  return hint === 'alternative' && named === 'reference' ? named : (hint ?? named);
}

function unitParts(path: string, { tracks, units }: Units): Found[] {
  const ids = idsOf(units);
  const about = (label: string): Omit<Found, 'hint' | 'lines'> => ({
    key: `${path}#${label}`,
    origin: `${path}, ${label}`,
    path,
    label,
    name: label,
    ids,
  });
  const parts = tracks.map((track): Found => {
    const texts = units.map(({ texts }) => texts.get(track.label));
    return {
      ...about(track.label),
      ...track,
      hint: hintOf(track),
      lines: texts.map((one) => one?.text ?? ''),
      absent: texts.flatMap((one, index) => (one && one.text.trim() !== '' ? [] : index)),
      place: { kind: 'elements', spans: texts.map((one) => one?.span) },
    };
  });
  if (units.some(({ id }) => id !== undefined))
    parts.push({ ...about('id'), hint: 'id', lines: ids ?? units.map(({ id }) => id ?? '') });
  const documents = units.map(({ document }) => document ?? '');
  if (documents.some((name) => name !== ''))
    parts.push({ ...about('document'), hint: 'document', lines: documents });
  return parts;
}
