// The XML of the WMT shared tasks since 2021: documents that each hold a source, references and outputs.
import { noticeOf } from '../../base/notices.ts';
import { tagOf } from '../../base/tags.ts';
import { plural } from '../../base/wording.ts';
import { FileError } from '../limits.ts';
import { unitText, type Track, type Unit, type Units } from '../units.ts';
import { childrenOf, descendantsOf, walkXml, type XmlElement } from '../xml/read.ts';

function trackOf({ name, attributes }: XmlElement): Track {
  const lang = tagOf(attributes.lang ?? attributes.language);
  if (name === 'src') return { label: 'source', hint: 'source', lang };
  if (name === 'hyp') return { label: attributes.system ?? 'system', hint: 'system', lang };
  const label = (attributes.translator ?? '').replace(/^(?=.?$)/, 'ref');
  return { label, hint: 'reference', lang };
}

export function readWmt(text: string, path: string): Units {
  const units: Unit[] = [];
  const tracks = new Map<string, Track>();
  let suites = 0;
  walkXml(text, path, (doc) => {
    if (doc.name !== 'doc') return false;
    // Test suites ride along in the official files, and are not part of the test set.
    if (doc.attributes.testsuite !== undefined) return ++suites > 0;
    const document = doc.attributes.id;
    const own = new Map<string, Unit>();
    for (const side of ['src', 'ref', 'hyp'].flatMap((name) => childrenOf(doc, name))) {
      const track = trackOf(side);
      if (!tracks.has(track.label)) tracks.set(track.label, track);
      descendantsOf(side, 'seg').forEach((segment, index) => {
        const id = segment.attributes.id ?? String(index + 1);
        const unit = own.get(id) ?? { id, scope: document, document, texts: new Map() };
        if (unit.texts.has(track.label)) {
          const problem = `"${track.label}" has segment ${id} twice. Keep one, and one language to a file.`;
          throw new FileError('bad-file', path, problem, `document "${document}"`);
        }
        unit.texts.set(track.label, unitText(segment));
        own.set(id, unit);
      });
    }
    for (const unit of own.values()) units.push(unit);
    return true;
  });
  const notices =
    suites > 0
      ? [noticeOf('test-suites', `${path}: ${plural(suites, 'document')} of test suites left out.`)]
      : [];
  return { format: 'wmt-xml', tracks: [...tracks.values()], units, notices };
}
