// What Word and Excel files share: a zip of XML parts that name each other.
import { zipSync } from 'fflate';
import type { InputFile } from '../model/draft.ts';
import {
  childrenOf,
  decodeXml,
  walkLongXml,
  walkXml,
  type Visitor,
  type XmlElement,
} from './xml/read.ts';
import { encodeXml } from './xml/write.ts';
import { unzip } from './zip/read.ts';

export interface Link {
  id?: string;
  /** The last word of its type, such as "header". */
  type: string;
  entry: string;
}

/** Parts' names match in any letter case, and some writers part folders with backslashes. */
function keyOf(entry: string): string {
  const path = entry.replaceAll('\\', '/').replaceAll('%20', ' ').toLowerCase();
  const names: string[] = [];
  for (const name of path.split('/')) {
    if (name === '..') names.pop();
    else if (name !== '.' && name !== '') names.push(name);
  }
  return names.join('/');
}

export function linksEntryOf(entry: string): string {
  return entry.replace(/[^/]*$/, '_rels/$&.rels');
}

export class OfficeFile {
  private readonly entries = new Map<string, { name: string; bytes: Uint8Array }>();

  /** A file that is only read need not inflate its pictures. */
  constructor(
    private readonly file: InputFile,
    wanted?: (entry: string) => boolean,
  ) {
    for (const [name, bytes] of unzip(file, wanted))
      this.entries.set(keyOf(name), { name: name.replaceAll('\\', '/'), bytes });
  }

  has(entry: string): boolean {
    return this.entries.has(keyOf(entry));
  }

  read(entry: string | undefined): string | undefined {
    const bytes = this.entries.get(keyOf(entry ?? ''))?.bytes;
    return bytes && decodeXml({ path: this.file.path, bytes });
  }

  async parse(entry: string | undefined, visit?: Visitor): Promise<XmlElement | undefined> {
    const xml = this.read(entry);
    return xml === undefined ? undefined : walkLongXml(xml, this.file.path, visit);
  }

  /** The parts that a part names. The file itself is the part "". */
  links(entry: string): Link[] {
    const folder = entry.slice(0, entry.lastIndexOf('/') + 1);
    const xml = this.read(linksEntryOf(entry));
    const links = childrenOf(xml ? walkXml(xml, this.file.path) : undefined, 'relationship');
    return links.map(({ attributes: { id, type = '', target = '' } }) => ({
      id,
      type: type.slice(type.lastIndexOf('/') + 1),
      entry: keyOf(/^[\\/]/.test(target) ? target : folder + target),
    }));
  }

  linked(entry: string, type: string): string | undefined {
    return this.links(entry).find((link) => link.type === type)?.entry;
  }

  write(entry: string, xml: string): void {
    const key = keyOf(entry);
    this.entries.set(key, { name: this.entries.get(key)?.name ?? entry, bytes: encodeXml(xml) });
  }

  remove(entry: string): void {
    this.entries.delete(keyOf(entry));
  }

  toBytes(): Uint8Array {
    return zipSync(
      Object.fromEntries([...this.entries.values()].map(({ name, bytes }) => [name, bytes])),
    );
  }
}
