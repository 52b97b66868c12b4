// A test bed's readers leave out titles, totals, sheets and columns. A check lists all of those.
import { cellPlace } from '../files/cells.ts';
import { fileNameOf } from '../files/paths.ts';
import { leadingPart, unreferenced } from '../import/align.ts';
import { holdsText, type Unchecked } from '../model/document.ts';
import type { Choices, Draft, InputFile, Part } from '../model/draft.ts';
import type { TestBed } from '../model/testbed.ts';
import type { Material } from './material.ts';
import { cellText } from './opening/columns.ts';
import { isHeaderRow } from './opening/headers.ts';
import type { Wanted } from './opening/links.ts';
import { formatFor, optionsFor } from './opening/reading.ts';

/** Where a file cannot be read again, these notices still tell of text that was left out. */
const LEFT_OUT = /^(total-row|untranslatable-units)$/;

function rowsOf({ place, lines }: Part): readonly number[] {
  return place?.kind === 'cells' ? place.rows.slice(0, lines.length) : [];
}

function placesOf(part: Part): string[] {
  const rows = rowsOf(part);
  const noun = part.place ? 'Unit' : 'Line';
  return part.lines.map((_, i) => {
    const id = part.ids?.[i];
    if (id !== undefined && (id !== String(i + 1) || rows.length === 0)) return id;
    return rows[i] ? `Row ${rows[i]}` : `${noun} ${i + 1}`;
  });
}

function ignoredCells(part: Part): Unchecked[] {
  const { place, lines, label } = part;
  const rows = rowsOf(part);
  return lines.flatMap((text, i) => {
    if (!/\p{L}/u.test(text) || place?.kind !== 'cells') return [];
    const sheet = place.sheet ? `Sheet "${place.sheet}"` : '';
    return {
      place: cellPlace(sheet, rows[i], place.column - 1),
      reason: `Its column, "${label}", was not read as a translation.`,
    };
  });
}

async function unreadRows(
  file: InputFile,
  parts: readonly Part[],
  choices: Choices,
  hasHeader?: boolean,
): Promise<Unchecked[]> {
  const format = await formatFor(file, choices, true);
  const { place } = parts[0];
  if (!format || !place) return [];
  const { tables, unread } = await format.read(file, {
    ...optionsFor(file, choices),
    sheet: undefined,
  });
  if (place.kind !== 'cells') return unread;
  const used = new Set(parts.flatMap(rowsOf));
  const first = Math.min(...parts.map((part) => rowsOf(part)[0] ?? Infinity));
  const skipped = tables.flatMap(({ sheet, rows }) => {
    const isRead = sheet === place.sheet;
    const header = isRead && hasHeader ? rows.findLast(({ number }) => number < first) : undefined;
    const reason = isRead ? 'Its row was taken for a title or a total.' : 'Another sheet was read.';
    return rows
      .filter((row) => row !== header && !(isRead && used.has(row.number)))
      .filter(({ cells }) => !isHeaderRow(Array.from(cells, cellText), false))
      .flatMap(({ cells }) => cells.flatMap((cell) => cell?.filter(holdsText) ?? []))
      .map((unit) => ({ place: unit.place, reason }));
  });
  return [...skipped, ...unread];
}

export interface BedOrigin {
  draft: Draft;
  files: readonly InputFile[];
  choices: Choices;
}

/** The languages that are wanted go before those that the files name. */
export async function materialOfBed(
  bed: TestBed,
  wanted: Wanted,
  origin?: BedOrigin,
): Promise<Material> {
  const { notices = [], ...named } = origin?.draft ?? bed;
  const { lang = named.lang, sourceLang = named.sourceLang } = wanted;
  const told = (path = ''): Unchecked[] =>
    notices
      .filter(({ code, message }) => LEFT_OUT.test(code) && message.startsWith(path))
      .map(({ message }) => ({ place: message.split(': ')[0], reason: message }));
  const material = { notices: origin ? notices : [], notes: [] };
  if (!origin)
    return {
      ...material,
      beds: [{ bed, places: bed.ids?.lines, lang, sourceLang }],
      unchecked: told(),
    };
  const { draft, files, choices } = origin;
  const leader = leadingPart(draft.parts) as Part;
  const dropped = unreferenced(draft, leader);
  const places = placesOf(leader);
  const unchecked = [
    [...dropped].map((i) => ({ place: places[i], reason: 'It has no reference.' })),
  ];
  for (const { path, header } of draft.files) {
    const parts = draft.parts.filter((part) => part.path === path);
    if (!parts.some(({ role }) => role === 'system' || role === 'source')) continue;
    const file = files.find((one) => one.path === path);
    const own = [
      ...(parts.some(({ role }) => role === 'system')
        ? parts.filter(({ role }) => role === 'ignore').flatMap(ignoredCells)
        : []),
      ...(file ? await unreadRows(file, parts, choices, header) : told(path)),
    ];
    const name = draft.files.length > 1 ? `${fileNameOf(path)}: ` : '';
    unchecked.push(own.map(({ place, reason }) => ({ place: name + place, reason })));
  }
  const kept = places.filter((_, i) => !dropped.has(i) && i >= (bed.skipped ?? 0));
  return {
    ...material,
    beds: [{ bed, places: kept, lang, sourceLang }],
    unchecked: unchecked.flat(),
  };
}
