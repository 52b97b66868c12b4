// The text of a Word paragraph as a reader sees it: changes accepted, and nothing that is hidden.
import { childOf, childrenOf, textOf, type XmlElement } from '../xml/read.ts';
import { elementsOf } from '../xml/write.ts';

/** A stretch of text, a tab or the like, with the run that holds it. */
export interface Leaf {
  element: XmlElement;
  run: XmlElement;
  text: string;
}

export type Remark = 'changes' | 'hidden' | 'pictures' | 'embedded';

export interface Context {
  styles: ReadonlyMap<string | undefined, XmlElement>;
  remarks: Set<Remark>;
}

const CHARACTERS: Record<string, string> = { tab: '\t', br: '\n', cr: '\n', nobreakhyphen: '-' };

/** The Symbol font draws "m" as "µ": read as typed, micrograms would become milligrams. */
const SYMBOLS: Record<string, string> = { m: 'µ', '£': '≤', '³': '≥', '´': '×' };
const PAGE_FIELD = /^\s*(PAGE|NUMPAGES|SECTIONPAGES|PAGEREF)\b/;
const MAX_STYLE_DEPTH = 20;

function inSymbolFont(text: string): string {
  return text
    .replace(/[\uf020-\uf0ff]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) - 0xf000))
    .replace(/[m£³´]/g, (mark) => SYMBOLS[mark]);
}

function leafText(element: XmlElement, run: XmlElement): string | undefined {
  const { font, char = '' } = element.attributes;
  if (element.name === 'sym')
    return font === 'Symbol' ? inSymbolFont(String.fromCharCode(parseInt(char, 16) || 32)) : ' ';
  if (element.name !== 't')
    return Object.hasOwn(CHARACTERS, element.name) ? CHARACTERS[element.name] : undefined;
  return isInSymbolFont(run) ? inSymbolFont(textOf(element)) : textOf(element);
}

export function isInSymbolFont(run: XmlElement): boolean {
  return childOf(childOf(run, 'rpr'), 'rfonts')?.attributes.ascii === 'Symbol';
}

function isHidden(run: XmlElement, paragraph: XmlElement, { styles }: Context): boolean {
  const holders = [run];
  const named = [
    childOf(childOf(run, 'rpr'), 'rstyle'),
    childOf(childOf(paragraph, 'ppr'), 'pstyle'),
  ];
  for (let link of named) {
    for (let depth = 0; link && depth < MAX_STYLE_DEPTH; depth++) {
      const style = styles.get(link.attributes.val);
      if (style) holders.push(style);
      link = childOf(style, 'basedon');
    }
  }
  const [setting] = holders.flatMap((holder) => childrenOf(childOf(holder, 'rpr'), 'vanish'));
  return setting !== undefined && !/^(0|false|off)$/.test(setting.attributes.val ?? '');
}

/** `drawings` are what floats beside the paragraph, and may hold text boxes. */
export function readParagraph(
  paragraph: XmlElement,
  context: Context,
): { leaves: Leaf[]; drawings: XmlElement[] } {
  const leaves: Leaf[] = [];
  const drawings: XmlElement[] = [];
  // Page numbers differ between a document and its translation, and mean nothing.
  let isInPageField = false;
  const readRun = (run: XmlElement): void => {
    if (isHidden(run, paragraph, context)) {
      if (textOf(childOf(run, 't')).trim()) context.remarks.add('hidden');
      return;
    }
    for (const element of elementsOf(run)) {
      const text = leafText(element, run);
      if (element.name === 'instrtext') isInPageField ||= PAGE_FIELD.test(textOf(element));
      else if (element.attributes.fldchartype === 'end') isInPageField = false;
      else if (/^(drawing|pict|object|alternatecontent)$/.test(element.name))
        drawings.push(element);
      else if (text !== undefined && !isInPageField) leaves.push({ element, run, text });
    }
  };
  const visit = (element: XmlElement): void => {
    const { name, attributes } = element;
    if (/^(ins|del|movefrom|moveto)$/.test(name)) context.remarks.add('changes');
    if (name === 'r') readRun(element);
    else if (
      !/^(del|movefrom|ppr|fallback)$/.test(name) &&
      !PAGE_FIELD.test(attributes.instr ?? '')
    )
      elementsOf(element).forEach(visit);
  };
  visit(paragraph);
  return { leaves, drawings };
}
