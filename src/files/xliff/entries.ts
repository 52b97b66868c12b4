// The segments of an XLIFF file, each with all that it inherits.
import { PLACEHOLDER } from '../../model/document.ts';
import { inlineText, type TagData } from '../xml/inline.ts';
import { childOf, childrenOf, descendantsOf, textOf, walkLongXml } from '../xml/read.ts';
import type { XmlElement } from '../xml/read.ts';
import { everyElementIn } from '../xml/write.ts';

interface Sides {
  /** Its id within its unit. */
  mid?: string;
  /** XLIFF 2's element around both. */
  segment?: XmlElement;
  source?: XmlElement;
  target?: XmlElement;
}

export interface Entry extends Sides {
  unit: XmlElement;
  /** How many segments the unit has. */
  count: number;
  id?: string;
  /** The file within the file. */
  scope?: string;
  sourceLang?: string;
  lang?: string;
  /** Marked as not to be translated. */
  isLocked: boolean;
  isPreserved: boolean;
  data: TagData;
}

export function segmentMarks(element: XmlElement | undefined): XmlElement[] {
  return descendantsOf(element, 'mrk').flatMap((mark) =>
    mark.attributes.mtype === 'seg' ? mark : segmentMarks(mark),
  );
}

function segmentsOf(unit: XmlElement): Sides[] {
  const pair = (parent: XmlElement): Sides => ({
    source: childOf(parent, 'source'),
    target: childOf(parent, 'target'),
  });
  if (unit.name === 'unit') {
    const segments = childrenOf(unit, 'segment');
    return segments.map((segment) => ({ mid: segment.attributes.id, segment, ...pair(segment) }));
  }
  const whole = pair(unit);
  const [sources, targets] = [childOf(unit, 'seg-source'), whole.target].map(segmentMarks);
  const loose = textOf(whole.target, (one) => (targets.includes(one) ? '' : inlineText(one)));
  const isKnown = ({ attributes: { mid } }: XmlElement): boolean =>
    sources.some(({ attributes }) => attributes.mid === mid);
  // A target that was not segmented like its source can be paired only with the whole.
  const isUnlike = /[\p{L}\p{N}]/u.test(loose.replace(PLACEHOLDER, '')) || !targets.every(isKnown);
  if (sources.length === 0 || isUnlike || (whole.target && targets.length === 0)) return [whole];
  return sources.map((source, index) => {
    const { mid } = source.attributes;
    const target = mid ? targets.find(({ attributes }) => attributes.mid === mid) : targets[index];
    return { mid, source, target };
  });
}

/** `defined` has Trados's tags. A target's tag may leave it to its source's to say what it is. */
function dataOf(unit: XmlElement, defined: ReadonlyMap<string | undefined, string>): TagData {
  return ({ name, attributes: { id, dataref } }) => {
    const all = everyElementIn(unit);
    const called = (kind: string, wanted?: string): XmlElement | undefined =>
      all.find((one) => one.name === kind && wanted !== undefined && one.attributes.id === wanted);
    const first = called(name, id);
    const { equiv = first?.attributes['equiv-text'], disp } = first?.attributes ?? {};
    const data = called('data', dataref ?? first?.attributes.dataref);
    return equiv || disp || textOf(data ?? first, inlineText) || defined.get(id);
  };
}

export async function walkEntries(
  text: string,
  path: string,
  use: (entry: Entry) => void,
): Promise<void> {
  let defined = new Map<string | undefined, string>();
  await walkLongXml(text, path, (unit, ancestors) => {
    if (unit.name === 'tag-defs') {
      const tags = childrenOf(unit, 'tag').filter((tag) => childOf(tag, 'ph'));
      defined = new Map(tags.map((tag) => [tag.attributes.id, textOf(childOf(tag, 'ph'))]));
    }
    if (unit.name !== 'trans-unit' && unit.name !== 'unit') return unit.name === 'internal-file';
    const inherited = (name: string): string | undefined =>
      [...ancestors, unit].findLast(({ attributes }) => attributes[name])?.attributes[name];
    const file = ancestors.find(({ name }) => name === 'file')?.attributes;
    const segments = segmentsOf(unit);
    segments.forEach((sides, index) => {
      const { source, target, mid = index + 1 } = sides;
      const { id } = unit.attributes;
      const isFreed = (side?: XmlElement): boolean =>
        !!side && everyElementIn(side).some(({ attributes }) => attributes.translate === 'yes');
      use({
        ...sides,
        unit,
        count: segments.length,
        id: id === undefined || segments.length === 1 ? id : `${id}/${mid}`,
        scope: file?.original ?? file?.id,
        sourceLang: inherited('source-language') ?? inherited('srclang') ?? source?.attributes.lang,
        lang: inherited('target-language') ?? inherited('trglang') ?? target?.attributes.lang,
        isLocked: inherited('translate') === 'no' && !isFreed(source) && !isFreed(target),
        isPreserved: inherited('space') === 'preserve',
        data: dataOf(unit, defined),
      });
    });
    return true;
  });
}
