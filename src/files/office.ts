// What Word and Excel files share: a zip of XML parts that name each other.
import { zipSync } from 'fflate';
import type { InputFile } from '../model/draft.ts';
import { childrenOf, decodeXml, walkXml } from './xml/read.ts';
import { encodeXml } from './xml/write.ts';
import { unzip } from './zip/read.ts';

export interface Link {
  id?: string;
  /** The last word of its type, such as "header". */
  type: string;
  entry: string;
}

export class OfficeFile {
  private readonly entries: Map<string, Uint8Array>;

  /** A file that is only read need not inflate its pictures. */
  constructor(
    private readonly file: InputFile,
    wanted?: (entry: string) => boolean,
  ) {
    this.entries = unzip(file, wanted);
  }

  has(entry: string): boolean {
    return this.entries.has(entry);
  }

  read(entry: string | undefined): string | undefined {
    const bytes = this.entries.get(entry ?? '');
    return bytes && decodeXml({ path: this.file.path, bytes });
  }

  /** The parts that a part names. The file itself is the part "". */
  links(entry: string): Link[] {
    const folder = entry.slice(0, entry.lastIndexOf('/') + 1);
    const xml = this.read(`${folder}_rels/${entry.slice(folder.length)}.rels`);
    const links = childrenOf(xml ? walkXml(xml, this.file.path) : undefined, 'relationship');
    return links.map(({ attributes: { id, type = '', target = '' } }) => ({
      id,
      type: type.slice(type.lastIndexOf('/') + 1),
      entry: target.startsWith('/') ? target.slice(1) : folder + target.replace(/^\.\//, ''),
    }));
  }

  linked(entry: string, type: string): string | undefined {
    return this.links(entry).find((link) => link.type === type)?.entry;
  }

  write(entry: string, xml: string): void {
    this.entries.set(entry, encodeXml(xml));
  }

  remove(entry: string): void {
    this.entries.delete(entry);
  }

  toBytes(): Uint8Array {
    return zipSync(Object.fromEntries(this.entries));
  }
}
