// XLIFF 1.x and 2.x.
import { noticeOf } from '../../base/notices.ts';
import { tagOf } from '../../base/tags.ts';
import { plural } from '../../base/wording.ts';
import { unitText, type Track, type Unit, type Units } from '../units.ts';
import { childOf, childrenOf, descendantsOf, walkXml, type XmlElement } from '../xml/read.ts';

interface Segment {
  id?: string;
  source?: XmlElement;
  target?: XmlElement;
}

function segmentMarks(element: XmlElement | undefined): XmlElement[] {
  return descendantsOf(element, 'mrk').flatMap((mark) =>
    mark.attributes.mtype === 'seg' ? mark : segmentMarks(mark),
  );
}

function segmentsOf(unit: XmlElement): Segment[] {
  const pair = (parent: XmlElement): Segment => ({
    source: childOf(parent, 'source'),
    target: childOf(parent, 'target'),
  });
  if (unit.name === 'unit')
    return childrenOf(unit, 'segment').map((one) => ({ id: one.attributes.id, ...pair(one) }));
  const whole = pair(unit);
  const [sources, targets] = [childOf(unit, 'seg-source'), whole.target].map(segmentMarks);
  // A target that was not segmented like its source can be paired only with the whole.
  if (sources.length === 0 || (whole.target && targets.length === 0)) return [whole];
  return sources.map((source, index) => {
    const id = source.attributes.mid;
    const target = id ? targets.find(({ attributes }) => attributes.mid === id) : targets[index];
    return { id, source, target };
  });
}

/** Other translations of the same source. A memory's match for a similar source is not one. */
function alternativesOf(unit: XmlElement, segment: Segment, count: number): [string, XmlElement][] {
  const offers = [
    ...childrenOf(unit, 'alt-trans'),
    ...childrenOf(childOf(unit, 'matches'), 'match'),
  ];
  return offers.flatMap((offer): [string, XmlElement][] => {
    const { mid, ref, origin, alttranstype, 'tool-id': tool } = offer.attributes;
    const [source, target] = [childOf(offer, 'source'), childOf(offer, 'target')];
    const isForSegment = count === 1 || (mid ?? ref?.replace(/^.*[#=]/, '')) === segment.id;
    const isSame =
      !source || (segment.source && unitText(source).text === unitText(segment.source).text);
    const name = origin ?? tool ?? (alttranstype === 'reference' ? 'reference' : 'alternative');
    const label = /^(source|target|id|document)$/.test(name) ? `${name} (alternative)` : name;
    return target && isForSegment && isSame ? [[label, target]] : [];
  });
}

export function readXliff(text: string, path: string): Units {
  const units: Unit[] = [];
  const offered = new Map<string, number>();
  const languages = new Set<string>();
  let sourceLang: string | undefined;
  let locked = 0;
  walkXml(text, path, (unit, ancestors) => {
    if (unit.name !== 'trans-unit' && unit.name !== 'unit') return false;
    const inherited = (name: string): string | undefined =>
      [...ancestors, unit].findLast(({ attributes }) => attributes[name])?.attributes[name];
    if (inherited('translate') === 'no') return ++locked > 0;
    const file = ancestors.find(({ name }) => name === 'file')?.attributes;
    const scope = file?.original ?? file?.id;
    const segments = segmentsOf(unit);
    segments.forEach((segment, index) => {
      const { source, target } = segment;
      const texts: Unit['texts'] = new Map();
      const add = (label: string, element: XmlElement | undefined): void => {
        if (element) texts.set(label, unitText(element, inherited('space') === 'preserve'));
      };
      add('source', source);
      add('target', target);
      for (const [label, element] of alternativesOf(unit, segment, segments.length)) {
        if (texts.has(label)) continue;
        add(label, element);
        offered.set(label, (offered.get(label) ?? 0) + 1);
      }
      sourceLang ??=
        inherited('source-language') ?? inherited('srclang') ?? source?.attributes.lang;
      const lang = inherited('target-language') ?? inherited('trglang') ?? target?.attributes.lang;
      if (lang) languages.add(lang);
      const { id } = unit.attributes;
      const suffix = segments.length > 1 ? `/${segment.id ?? index + 1}` : '';
      units.push({ id: id === undefined ? id : id + suffix, scope, document: scope, texts });
    });
    return true;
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
