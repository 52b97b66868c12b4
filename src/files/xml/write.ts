// Changes XML as text, so that every byte around a change stays as it was.
import type { Span } from '../../model/draft.ts';
import type { XmlElement } from './read.ts';

export interface Splice extends Span {
  text: string;
}

export function spliced(text: string, splices: readonly Splice[]): string {
  let [result, at] = ['', 0];
  for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(at, splice.start) + splice.text;
    at = splice.end;
  }
  return result + text.slice(at);
}

export function insertion(at: number, text: string): Splice {
  return { start: at, end: at, text };
}

/** XML cannot hold most control characters at all, so they become spaces. */
export function escapeXml(text: string): string {
  return text
    .replace(/(?![\t\n\r])[\p{Cc}\ufffe\uffff]/gu, ' ')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('\r', '&#13;');
}

export interface Tags {
  /** Never self-closing. */
  open: string;
  close: string;
  /** Such as "w:". */
  prefix: string;
  /** Absent for a self-closing element. */
  inner?: Span;
}

export function tagsOf(xml: string, { start, end }: Span): Tags {
  const pattern = /<(([^\s/>:]+:)?[^\s/>]+)(?:[^>"']|"[^"]*"|'[^']*')*>/y;
  pattern.lastIndex = start;
  const [tag, name, prefix = ''] = pattern.exec(xml) as RegExpExecArray;
  const tags = { open: tag.replace(/\/>$/, '>'), close: `</${name}>`, prefix };
  if (tag.endsWith('/>')) return tags;
  return { ...tags, inner: { start: start + tag.length, end: xml.lastIndexOf('<', end - 1) } };
}

/** Adds content at the end of an element. */
export function appended(xml: string, element: Span, content: string): Splice {
  const { open, close, inner } = tagsOf(xml, element);
  if (inner) return insertion(inner.end, content);
  return { start: element.start, end: element.end, text: open + content + close };
}

export function xmlOf(xml: string, element: Span | undefined): string {
  return element ? xml.slice(element.start, element.end) : '';
}

/** Changes an opening tag. `set` gives its new text. */
export function retagged(xml: string, element: Span, set: (tag: string) => string): Splice {
  const { start } = element;
  const end = tagsOf(xml, element).inner?.start ?? element.end;
  return { start, end, text: set(xml.slice(start, end)) };
}

/** Sets an attribute in an opening tag, whatever its prefix there. */
export function withAttribute(tag: string, name: string, value: string): string {
  const present = new RegExp(`(\\s(?:\\w+:)?${name}\\s*=\\s*)("[^"]*"|'[^']*')`);
  if (present.test(tag)) return tag.replace(present, `$1"${value}"`);
  return tag.replace(/\s*(\/?>)$/, ` ${name}="${value}"$1`);
}

export function everyElementIn(element: XmlElement): XmlElement[] {
  return elementsOf(element).flatMap((child) => [child, ...everyElementIn(child)]);
}

export function elementsOf({ children }: XmlElement): XmlElement[] {
  return children.filter((child) => typeof child !== 'string');
}

/** Whatever the file's encoding was, it is written as UTF-8 and says so. A mark that it had stays. */
export function encodeXml(xml: string, before?: Uint8Array): Uint8Array {
  return new TextEncoder().encode(
    (before?.[0] === 0xef ? '\ufeff' : '') +
      xml.replace(/^(\s*<\?xml[^>]*encoding\s*=\s*["'])(?!utf-8)[^"']*/i, '$1UTF-8'),
  );
}
