import { cellEdits, cellTable, documentOf } from '../cells.ts';
import type { DocumentFormat } from '../format.ts';
import { checkColumnCount, checkWidths, filledCount, findHeader } from '../grid.ts';
import { decodeText } from '../text/decode.ts';
import { encodeText } from '../text/encode.ts';
import { withoutFormula } from './formulas.ts';
import { delimitedRows } from './read.ts';
import { shapeOf } from './tabbed.ts';
import { patchDelimited } from './write.ts';

export function delimitedDocument(usual: ',' | '\t'): DocumentFormat {
  return {
    async read({ path, bytes }, options) {
      const text = decodeText(bytes, path, options.encoding);
      const { rows, notices } = delimitedRows(text, path, usual, options);
      const filled = rows.filter(({ cells }) => filledCount(cells) > 0);
      const [top, known] = findHeader(filled, options);
      const stated = filled[top]?.cells.length ?? 0;
      const width =
        known > 1 ? stated : Math.max(stated, shapeOf(filled.map(({ cells }) => cells)).width);
      checkColumnCount(path, width);
      checkWidths(path, filled.slice(top), width);
      return documentOf([cellTable(0, '', filled)], { notices });
    },
    async write(file, edits, options) {
      const text = decodeText(file.bytes, file.path, options.encoding);
      const { dialect } = delimitedRows(text, file.path, usual, options);
      return encodeText(patchDelimited(text, dialect, cellEdits(edits).get(0) ?? new Map()), file);
    },
    asWritten: withoutFormula,
  };
}
