// TermBase eXchange, in both its versions: termEntry and langSet, or conceptEntry and langSec.
import { tagOf } from '../../base/tags.ts';
import { FileError } from '../../files/limits.ts';
import { extensionOf } from '../../files/paths.ts';
import {
  childrenOf,
  decodeXml,
  descendantsOf,
  textOf,
  walkXml,
  type XmlElement,
} from '../../files/xml/read.ts';
import { languageNamed } from '../../language/names.ts';
import type { InputFile } from '../../model/draft.ts';

export function isTbx({ path }: InputFile): boolean {
  return /^(tbx|xml)$/.test(extensionOf(path));
}

/** A term's status is a note, or in the "DCT" style an element of its own name. */
const NOTES = ['termnote', 'administrativestatus', 'normativeauthorization', 'usagestatus'];

function approvedTerms(section: XmlElement): string[] {
  const isWithdrawn = (note: XmlElement): boolean =>
    /^\s*(deprecated|superseded|notRecommended|obsolete|forbidden)/i.test(textOf(note));
  return ['tig', 'ntig', 'termsec']
    .flatMap((name) => childrenOf(section, name))
    .filter((group) => !NOTES.flatMap((name) => descendantsOf(group, name)).some(isWithdrawn))
    .flatMap((group) => descendantsOf(group, 'term'))
    .map((term) => textOf(term).normalize('NFC').replace(/\s+/g, ' ').trim())
    .filter(Boolean);
}

/** For each concept, its terms by language. */
export function readTbx(file: InputFile, encoding?: string): Map<string, string[]>[] {
  const entries: Map<string, string[]>[] = [];
  walkXml(decodeXml(file, encoding), file.path, (element) => {
    if (element.name !== 'termentry' && element.name !== 'conceptentry') return false;
    const entry = new Map<string, string[]>();
    for (const section of [...childrenOf(element, 'langset'), ...childrenOf(element, 'langsec')]) {
      const { lang = '' } = section.attributes;
      const tag = tagOf(lang) ?? languageNamed(lang);
      if (tag) entry.set(tag, [...(entry.get(tag) ?? []), ...approvedTerms(section)]);
    }
    entries.push(entry);
    return true;
  });
  if (entries.length > 0) return entries;
  throw new FileError(
    'bad-file',
    file.path,
    'this holds no TBX term entries. Export the terms as TBX, CSV or XLSX.',
  );
}
