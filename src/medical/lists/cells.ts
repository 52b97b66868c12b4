// What the readers of glossaries and drug lists share.
import type { Notice } from '../../base/notices.ts';
import { languageIn, languageNamed } from '../../language/names.ts';

export interface ListOptions {
  lang?: string;
  sourceLang?: string;
  encoding?: string;
  /** A workbook's sheet, by name or by number from 1. */
  sheet?: string;
}

export interface List<Entry> {
  entries: Entry[];
  notices: Notice[];
}

export function languageOfHeader(header: string): string | undefined {
  return languageNamed(header) ?? languageIn(header);
}

/** A cell may give several terms, as in "sarpullido; erupción". A remark in brackets is no part of one. */
export function namesIn(cell: string): string[] {
  return cell
    .normalize('NFC')
    .split(/[;|\n]|\s\/\s/)
    .map((name) =>
      name
        .replace(/\([^()]*\)/g, '')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .filter((name) => /[\p{L}\p{N}]/u.test(name));
}
