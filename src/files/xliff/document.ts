// XLIFF as tables of units: one for each file within it.
import { remember } from '../../base/memo.ts';
import { tagOf } from '../../base/tags.ts';
import { PLACEHOLDER, type TextDocument, type Unchecked } from '../../model/document.ts';
import type { UnitTable } from '../../model/document.ts';
import type { InputFile } from '../../model/draft.ts';
import { documentOf } from '../cells.ts';
import type { TableOptions } from '../grid.ts';
import { decodeXml } from '../xml/read.ts';
import { segmentUnit } from '../xml/segments.ts';
import { walkEntries, type Entry } from './entries.ts';

export { write } from './write.ts';

function tableFor({ scope = '', sourceLang, lang }: Entry): UnitTable {
  return {
    name: `File "${scope}"`,
    rows: [],
    columns: [
      { label: 'source', role: 'source', lang: tagOf(sourceLang) },
      { label: 'target', role: 'translation', lang: tagOf(lang) },
    ],
    rowName: ({ id, number }) => `unit ${id ?? number}`,
    columnName: (column) => (column === 0 ? 'source' : 'target'),
  };
}

/** A target's address is its segment's number in the file, from 1. */
export async function read(file: InputFile, { encoding }: TableOptions): Promise<TextDocument> {
  const tables = new Map<string, UnitTable>();
  const unread: Unchecked[] = [];
  let number = 0;
  await walkEntries(decodeXml(file, encoding), file.path, (entry) => {
    const { id, scope, lang, isLocked, isPreserved, data } = entry;
    number++;
    const place = `Unit ${id ?? number}`;
    const units = [entry.source, entry.target].map((element, side) =>
      segmentUnit(
        element && { element, isPreserved, data },
        side === 0 ? `source ${number}` : String(number),
        place,
      ),
    );
    if (!isLocked) {
      const { rows } = remember(tables, `${scope} ${lang}`, () => tableFor(entry));
      rows.push({ number, id, cells: units.map((unit) => [unit]) });
    } else if (units.some(({ text }) => /[\p{L}\p{N}]/u.test(text.replace(PLACEHOLDER, ''))))
      unread.push({ place, reason: 'It is marked translate="no".' });
  });
  return documentOf([...tables.values()], { unread });
}
