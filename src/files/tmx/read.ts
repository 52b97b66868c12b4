// Translation memories.
import { sameLanguage, tagOf } from '../../base/tags.ts';
import {
  unitText,
  type Track,
  type Unit,
  type Units,
  type UnitText,
  type WantedLanguages,
} from '../units.ts';
import { childOf, childrenOf, textOf, walkXml, type XmlElement } from '../xml/read.ts';

interface Variant extends UnitText {
  tag: string;
  /** Whose translation it is, where the file says. */
  name?: string;
}

function property(element: XmlElement, type: RegExp): string | undefined {
  const found = childrenOf(element, 'prop').find(({ attributes }) =>
    type.test(attributes.type ?? ''),
  );
  return found && textOf(found).trim();
}

function variantsOf(unit: XmlElement, tags: Map<string, string>): Variant[] {
  return childrenOf(unit, 'tuv').flatMap((variant) => {
    const { lang = '', creationid } = variant.attributes;
    if (!tags.has(lang)) tags.set(lang, tagOf(lang) ?? lang);
    const name =
      property(variant, /system|engine|name|origin/i) ??
      property(variant, /role/i) ??
      /-x-(.+)$/i.exec(lang)?.[1] ??
      creationid;
    const segment = childOf(variant, 'seg');
    return segment ? { ...unitText(segment), tag: tags.get(lang) ?? lang, name } : [];
  });
}

/** "es" and "es-MX" are one part, unless some unit has both. */
function mergeVariants(rows: readonly Variant[][]): void {
  const language = (tag: string): string => tag.split('-')[0];
  const apart = new Set<string>();
  const first = new Map<string, string>();
  for (const row of rows) {
    for (const { tag } of row) {
      if (!first.has(language(tag))) first.set(language(tag), tag);
      if (row.some((other) => other.tag !== tag && language(other.tag) === language(tag)))
        apart.add(language(tag));
    }
  }
  for (const variant of rows.flat())
    if (!apart.has(language(variant.tag))) variant.tag = first.get(language(variant.tag)) ?? '';
}

/** One track for a language, or several where units repeat it: by name if names tell them apart. */
function addTracks(
  tag: string,
  isSource: boolean,
  rows: readonly Variant[][],
  units: Unit[],
): Track[] {
  const own = rows.map((row) => row.filter((variant) => variant.tag === tag));
  const most = own.reduce((count, { length }) => Math.max(count, length), 0);
  const isNamed = most > 1 && new Set(own.flat().map(({ name }) => name)).size === most;
  const tracks = new Map<string, Track>();
  own.forEach((variants, index) =>
    variants.forEach((variant, place) => {
      const name = isNamed ? variant.name : undefined;
      const label = name ?? (isNamed || place === 0 ? tag : `${tag} ${place + 1}`);
      units[index].texts.set(label, variant);
      if (tracks.has(label)) return;
      const hint = isSource && tracks.size === 0 ? 'source' : name ? undefined : 'target';
      tracks.set(label, { label, hint, lang: tagOf(tag), isUnnamed: !name });
    }),
  );
  return [...tracks.values()];
}

export function readTmx(text: string, path: string, wanted: WantedLanguages): Units {
  const units: Unit[] = [];
  const rows: Variant[][] = [];
  const canonical = new Map<string, string>();
  let stated: string | undefined;
  walkXml(text, path, (element) => {
    if (element.name !== 'tu' && element.name !== 'header') return false;
    stated ??= tagOf(element.attributes.srclang);
    if (element.name === 'header') return true;
    const document = property(element, /^(x-)?doc(ument)?([-_ ]?(id|name))?$/i);
    units.push({ id: element.attributes.tuid, document, scope: document, texts: new Map() });
    rows.push(variantsOf(element, canonical));
    return true;
  });
  mergeVariants(rows);
  const tags = [...new Set(rows.flat().map(({ tag }) => tag))];
  // A memory serves both ways, so the language that the user asks for is never the source.
  const possible = tags.filter((tag) => !sameLanguage(tag, wanted.lang));
  const candidates = possible.length > 0 ? possible : tags;
  const source = [tagOf(wanted.sourceLang), stated]
    .flatMap((lang) => [
      candidates.find((tag) => tag === lang),
      candidates.find((tag) => sameLanguage(tag, lang)),
    ])
    .find((tag) => tag !== undefined);
  const tracks = tags.flatMap((tag) => addTracks(tag, tag === source, rows, units));
  if (source === undefined)
    for (const track of tracks) if (track.hint === 'target') track.hint = 'language';
  return { format: 'tmx', tracks, units };
}
