import type { TableFormat } from '../format.ts';
import { decodeText } from '../text/decode.ts';

function delimited(extensions: RegExp, usual: ',' | '\t'): TableFormat {
  return {
    extensions,
    async readTable({ path, bytes }, options) {
      const { readDelimited } = await import('./read.ts');
      return readDelimited(decodeText(bytes, path, options.encoding), path, usual, options);
    },
    document: async () => (await import('./document.ts')).delimitedDocument(usual),
  };
}

export const CSV = delimited(/^csv$/, ',');
export const TSV = delimited(/^(tsv|tab)$/, '\t');
