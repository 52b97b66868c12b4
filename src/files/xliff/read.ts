// XLIFF 1.x and 2.x, for a test bed.
import { noticeOf } from '../../base/notices.ts';
import { tagOf } from '../../base/tags.ts';
import { plural } from '../../base/wording.ts';
import { unitText, type Track, type Unit, type Units } from '../units.ts';
import { childOf, childrenOf, type XmlElement } from '../xml/read.ts';
import { walkEntries, type Entry } from './entries.ts';

/** Other translations of the same source. A memory's match for a similar source is not one. */
function alternativesOf(segment: Entry): [string, XmlElement][] {
  const { unit, count } = segment;
  const offers = [
    ...childrenOf(unit, 'alt-trans'),
    ...childrenOf(childOf(unit, 'matches'), 'match'),
  ];
  return offers.flatMap((offer): [string, XmlElement][] => {
    const { mid, ref, origin, alttranstype, 'tool-id': tool } = offer.attributes;
    const [source, target] = [childOf(offer, 'source'), childOf(offer, 'target')];
    const isForSegment = count === 1 || (mid ?? ref?.replace(/^.*[#=]/, '')) === segment.mid;
    const isSame =
      !source || (segment.source && unitText(source).text === unitText(segment.source).text);
    const name = origin ?? tool ?? (alttranstype === 'reference' ? 'reference' : 'alternative');
    const label = /^(source|target|id|document)$/.test(name) ? `${name} (alternative)` : name;
    return target && isForSegment && isSame ? [[label, target]] : [];
  });
}

export async function readXliff(text: string, path: string): Promise<Units> {
  const units: Unit[] = [];
  const offered = new Map<string, number>();
  const languages = new Set<string>();
  let sourceLang: string | undefined;
  let locked = 0;
  await walkEntries(text, path, (entry) => {
    const { id, scope, lang } = entry;
    if (entry.isLocked) return void locked++;
    const texts: Unit['texts'] = new Map();
    const add = (label: string, element: XmlElement | undefined): void => {
      if (element) texts.set(label, unitText(element, entry.isPreserved, entry.data));
    };
    add('source', entry.source);
    add('target', entry.target);
    for (const [label, element] of alternativesOf(entry)) {
      if (texts.has(label)) continue;
      add(label, element);
      offered.set(label, (offered.get(label) ?? 0) + 1);
    }
    sourceLang ??= entry.sourceLang;
    if (lang) languages.add(lang);
    units.push({ id, scope, document: scope, texts });
  });
  if (new Set(units.map(({ document }) => document)).size === 1)
    for (const unit of units) delete unit.document;
  const tags = [...new Set([...languages].flatMap((lang) => tagOf(lang) ?? []))];
  const tracks: Track[] = [
    { label: 'source', hint: 'source', lang: tagOf(sourceLang) },
    { label: 'target', hint: 'target', lang: tags[0], isUnnamed: true },
    ...[...offered].map(([label, count]): Track => {
      if (count <= units.length / 2) return { label, hint: 'ignore' };
      return { label, hint: 'alternative' };
    }),
  ];
  const notices = [
    locked > 0 &&
      noticeOf(
        'untranslatable-units',
        `${path}: ${plural(locked, 'unit')} marked translate="no" left out.`,
      ),
    tags.length > 1 &&
      noticeOf(
        'several-languages',
        `${path} has several target languages (${tags.join(', ')}), read as one.`,
      ),
  ].filter((warning) => warning !== false);
  return { format: 'xliff', tracks, units, notices };
}
