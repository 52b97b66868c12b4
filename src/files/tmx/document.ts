// A translation memory as one table, with a column for each language.
import { Numbering } from '../../base/memo.ts';
import { sameLanguage, tagOf } from '../../base/tags.ts';
import type { Edits, StatedColumn, TableRow, TextDocument } from '../../model/document.ts';
import type { InputFile } from '../../model/draft.ts';
import { documentOf } from '../cells.ts';
import type { TableOptions } from '../grid.ts';
import { childOf, childrenOf, decodeXml, walkLongXml, type XmlElement } from '../xml/read.ts';
import { filledSplices, segmentUnit, tagEncoder, type Segment } from '../xml/segments.ts';
import { appended, encodeXml, escapeXml, spliced, tagsOf } from '../xml/write.ts';

interface Memory {
  /** Each unit has its segments by column. */
  units: { element: XmlElement; segments: (Segment | undefined)[] }[];
  columns: StatedColumn[];
}

async function readMemory(xml: string, path: string): Promise<Memory> {
  const memory: Memory = { units: [], columns: [] };
  const numbering = new Numbering();
  const root = await walkLongXml(xml, path, (element) => {
    if (element.name !== 'tu') return false;
    const segments: Segment[] = [];
    for (const variant of childrenOf(element, 'tuv')) {
      const { lang: stated = '' } = variant.attributes;
      const lang = tagOf(stated);
      const language = lang?.split('-')[0] ?? stated;
      // "es" and "es-MX" are one column, unless a unit has both.
      let [column, count] = [numbering.idOf(language), 1];
      while (segments[column]) column = numbering.idOf(`${language} ${++count}`);
      memory.columns[column] ??= { label: count > 1 ? `${stated} ${count}` : stated, lang };
      const segment = childOf(variant, 'seg');
      if (segment) segments[column] = { element: segment };
    }
    return memory.units.push({ element, segments }) > 0;
  });
  const stated = childOf(root, 'header')?.attributes.srclang;
  const source = memory.columns.find(({ lang }) => sameLanguage(lang, stated));
  if (source) source.role = 'source';
  return memory;
}

export async function read(file: InputFile, { encoding }: TableOptions): Promise<TextDocument> {
  const { units, columns } = await readMemory(decodeXml(file, encoding), file.path);
  const rows = units.map(({ element, segments }, index): TableRow => {
    const id = element.attributes.tuid;
    const cells = columns.map(({ label }, column) => [
      segmentUnit(segments[column], `${index}:${column}`, `Unit ${id ?? index + 1}, ${label}`),
    ]);
    return { number: index + 1, id, cells };
  });
  const rowName = ({ id, number }: TableRow): string => `unit ${id ?? number}`;
  const columnName = (column: number): string => columns[column].label;
  return documentOf([{ name: '', rows, columns, rowName, columnName }]);
}

export async function write(
  file: InputFile,
  { texts }: Edits,
  { encoding }: TableOptions,
): Promise<Uint8Array> {
  const xml = decodeXml(file, encoding);
  const { units, columns } = await readMemory(xml, file.path);
  const splices = [...texts].flatMap(([address, text]) => {
    const [index, column] = address.split(':').map(Number);
    const { element, segments } = units[index];
    const own = segments[column];
    const encode = tagEncoder(xml, own, ...segments);
    if (own) return filledSplices(xml, own, text, encode);
    const { prefix } = tagsOf(xml, element);
    const { lang = escapeXml(columns[column].label) } = columns[column];
    const segment = `<${prefix}seg>${encode(text)}</${prefix}seg>`;
    return appended(xml, element, `<${prefix}tuv xml:lang="${lang}">${segment}</${prefix}tuv>`);
  });
  return encodeXml(spliced(xml, splices), file.bytes);
}
