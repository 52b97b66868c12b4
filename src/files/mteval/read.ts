// NIST's mteval files. The SGML is seldom well formed, with bare "&" and "<" in its segments, so
// both it and the XML are read by their three kinds of tag.
import { remember } from '../../base/memo.ts';
import { tagOf } from '../../base/tags.ts';
import { FileError } from '../limits.ts';
import type { Track, Unit, Units } from '../units.ts';

type Attributes = Record<string, string | undefined>;

const TAG = /<!--|<(srcset|refset|tstset|doc|seg)(\s(?:[^<>"']|"[^"<]*"|'[^'<]*')*)?>/gi;
const ENTITIES: Attributes = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function unescaped(text: string): string {
  return text.replace(
    /<!\[CDATA\[([^]*?)\]\]>|&(amp|lt|gt|quot|apos|#\d{1,6}|#x[\da-f]{1,5});/gi,
    (_, data?: string, name = '') =>
      data ?? ENTITIES[name.toLowerCase()] ?? String.fromCodePoint(Number(name.replace('#', '0'))),
  );
}

function attributesOf(text = ''): Attributes {
  const pairs = text.matchAll(/(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s/]+))/g);
  return Object.fromEntries(
    Array.from(pairs, ([, name, ...values]) => [name.toLowerCase(), unescaped(values.join(''))]),
  );
}

function trackOf(set: string, { refid, sysid, srclang, trglang }: Attributes): Track {
  // "any" stands where the language is not stated.
  const [source, lang] = [srclang, trglang].map((tag) =>
    tag?.toLowerCase() === 'any' ? undefined : tagOf(tag),
  );
  if (set === 'srcset') return { label: 'source', hint: 'source', lang: source };
  if (set === 'refset') return { label: refid ?? sysid ?? 'reference', hint: 'reference', lang };
  return { label: sysid ?? 'system', hint: 'system', lang, isUnnamed: !sysid };
}

export function readMteval(text: string, path: string): Units {
  const units = new Map<string, Unit>();
  const tracks = new Map<string, Track>();
  const [tags, segmentEnd] = [new RegExp(TAG), /<\/seg\s*>|<seg[\s>]/gi];
  let [set, ofSet, ofDocument, count]: [string, Attributes, Attributes, number] = ['', {}, {}, 0];
  for (let tag = tags.exec(text); tag; tag = tags.exec(text)) {
    const [name, attributes] = [tag[1]?.toLowerCase(), attributesOf(tag[2])];
    if (!name) tags.lastIndex = text.indexOf('-->', tags.lastIndex) + 1 || text.length;
    else if (name === 'doc') [ofDocument, count] = [attributes, 0];
    else if (name !== 'seg') [set, ofSet] = [name, attributes];
    if (name !== 'seg') continue;

    const { docid: document, genre } = ofDocument;
    const id = attributes.id ?? String(++count);
    const refuse = (problem: string): never => {
      throw new FileError('bad-file', path, problem, `document "${document}", segment ${id}`);
    };
    const start = (segmentEnd.lastIndex = tags.lastIndex);
    const closing = tag[0].endsWith('/>') ? undefined : segmentEnd.exec(text);
    if (closing === null || closing?.[0][1] === 's')
      refuse('this segment is not closed. Add </seg>.');
    const end = (tags.lastIndex = closing?.index ?? start);
    const track = trackOf(set, { ...ofSet, ...ofDocument });
    remember(tracks, track.label, () => track);
    const { texts } = remember(units, `${document}\0${id}`, () => ({
      id,
      scope: document,
      document,
      texts: new Map(),
    }));
    if (texts.has(track.label)) refuse(`"${track.label}" has this segment twice. Keep one.`);
    const span = { start: tag.index, end };
    texts.set(track.label, {
      text: unescaped(
        text
          .slice(start, end)
          .trim()
          .replace(/\s*\n\s*/g, ' '),
      ),
      span,
    });
    if (!genre) continue;
    tracks.set('genre', { label: 'genre', hint: 'label' });
    texts.set('genre', { text: genre, span });
  }
  return { format: 'mteval', tracks: [...tracks.values()], units: [...units.values()] };
}
