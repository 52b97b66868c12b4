// Reads XML without ever loading or expanding a declared entity.
import { SaxesParser } from 'saxes';
import { CotejoError, messageOf } from '../../base/errors.ts';
import { pacer } from '../../base/pacing.ts';
import type { InputFile, Span } from '../../model/draft.ts';
import { FileError, MAX_NESTING } from '../limits.ts';
import { decodeText } from '../text/decode.ts';

export interface XmlElement extends Span {
  /** Without any prefix, in lower case; so are the attributes' names. */
  name: string;
  attributes: Record<string, string | undefined>;
  children: (XmlElement | string)[];
}

/** Sees each element as it closes. Returning true drops it from the tree, which keeps memory low. */
export type Visitor = (element: XmlElement, ancestors: readonly XmlElement[]) => boolean;

const CHUNK_LENGTH = 50_000;

/** XML states its own encoding: by the byte-order mark for UTF-16, or in its declaration. */
export function declaredEncoding(bytes: Uint8Array): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 200));
  if (head.startsWith('\xff\xfe')) return 'utf-16le';
  if (head.startsWith('\xfe\xff')) return 'utf-16be';
  if (head.startsWith('\xef\xbb\xbf')) return 'utf-8';
  // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
  return /^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf-?16)([\w.:-]+)/i.exec(head)?.[1].toLowerCase();
}

export function decodeXml({ path, bytes }: InputFile, encoding?: string): string {
  return decodeText(bytes, path, encoding ?? declaredEncoding(bytes));
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1).toLowerCase();
}

function* parseXml(text: string, path: string, visit: Visitor): Generator<void, XmlElement> {
  const parser = new SaxesParser();
  const open: XmlElement[] = [];
  let root: XmlElement | undefined;
  // Space before the declaration is a common slip of hand editing.
  const skipped = Math.max(0, text.search(/\S/));
  const line = (): string => `line ${parser.line + text.slice(0, skipped).split('\n').length - 1}`;
  const addText = (content: string): void => void open.at(-1)?.children.push(content);

  parser.on('opentag', (tag) => {
    if (open.length === MAX_NESTING) {
      const problem = `XML may nest ${MAX_NESTING} elements deep, and this goes deeper. Export it again.`;
      throw new FileError('too-large', path, problem, line());
    }
    const attributes: XmlElement['attributes'] = {};
    for (const name in tag.attributes) {
      if (name.includes(':')) attributes[localName(name)] ??= tag.attributes[name];
      else attributes[name.toLowerCase()] = tag.attributes[name];
    }
    const start = text.lastIndexOf('<', skipped + parser.position - 1);
    open.push({ name: localName(tag.name), attributes, children: [], start, end: start });
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    root = open.pop() as XmlElement;
    root.end = skipped + parser.position;
    if (!visit(root, open)) open.at(-1)?.children.push(root);
  });
  try {
    for (let at = skipped; at < text.length; at += CHUNK_LENGTH) {
      parser.write(text.slice(at, at + CHUNK_LENGTH));
      yield;
    }
    parser.close();
  } catch (error) {
    if (error instanceof CotejoError) throw error;
    const cause = messageOf(error).replace(/^\d+:\d+: |\.$/g, '');
    const remedy = /entity/.test(cause)
      ? 'Write "&" as &amp; and other characters as themselves: declared entities are never loaded.'
      : 'Mend it there, or export the file again.';
    throw new FileError('bad-file', path, `the XML is damaged (${cause}). ${remedy}`, line());
  }
  return root as XmlElement;
}

/** Gives the root, with whatever the visitor left in it. */
export function walkXml(text: string, path: string, visit: Visitor = () => false): XmlElement {
  const parsing = parseXml(text, path, visit);
  for (;;) {
    const { done, value } = parsing.next();
    if (done) return value;
  }
}

/** As `walkXml`, for a part that may be long: a page goes on drawing. */
export async function walkLongXml(
  text: string,
  path: string,
  visit: Visitor = () => false,
): Promise<XmlElement> {
  const [parsing, pause] = [parseXml(text, path, visit), pacer(undefined)];
  for (; ; await pause()) {
    const { done, value } = parsing.next();
    if (done) return value;
  }
}

export function childrenOf(parent: XmlElement | undefined, name: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => typeof child !== 'string' && child.name === name,
  );
}

export function childOf(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent?.children.find(
    (child): child is XmlElement => typeof child !== 'string' && child.name === name,
  );
}

/** The outermost elements of that name, at any depth. */
export function descendantsOf(parent: XmlElement | undefined, name: string): XmlElement[] {
  return (parent?.children ?? []).flatMap((child) => {
    if (typeof child === 'string') return [];
    return child.name === name ? child : descendantsOf(child, name);
  });
}

/** All the text inside. Where `instead` gives a string for an element, that stands for it. */
export function textOf(
  element: XmlElement | undefined,
  instead?: (inner: XmlElement) => string | undefined,
): string {
  let text = '';
  for (const child of element?.children ?? []) {
    text += typeof child === 'string' ? child : (instead?.(child) ?? textOf(child, instead));
  }
  return text;
}

/** The root's name, found without reading the rest. */
export function rootName(text: string, path: string): string {
  const prolog = /^(\s|<\?[^]*?\?>|<!--[^]*?-->|<!DOCTYPE[^[>]*(\[[^\]]*\]\s*)?>)*/i;
  const head = text.slice(0, 100_000).replace(prolog, '');
  const [, name] = /^<([\w:.-]+)/.exec(head) ?? [];
  return name ? localName(name) : walkXml(text, path, () => true).name;
}
