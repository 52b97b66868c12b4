import type { TableFormat } from '../format.ts';

export const XLSX: TableFormat = {
  extensions: /^xls[xm]$/,
  readTable: async (file, options) => (await import('./read.ts')).readWorkbook(file, options),
  document: () => import('./document.ts'),
};
