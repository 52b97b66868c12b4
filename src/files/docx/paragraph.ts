// The text of a Word paragraph as a reader sees it: changes accepted, nothing hidden or struck out.
import { levelled, type Stretch } from '../scripts.ts';
import { inFont } from '../symbol-fonts.ts';
import { childOf, descendantsOf, textOf, type XmlElement } from '../xml/read.ts';
import { elementsOf } from '../xml/write.ts';
import { equationText } from './equation.ts';
import { isOn, type Styles } from './styles.ts';

/** A stretch of text, a tab, an equation or the like. */
export interface Leaf extends Stretch {
  element: XmlElement;
  /** The run that holds it. An equation is its own. */
  run: XmlElement;
  /** The tracked insertion that holds the run. */
  insertion?: XmlElement;
  /** A form's tick box. */
  box?: XmlElement;
}

export interface ParagraphContent {
  leaves: Leaf[];
  /** What floats beside the paragraph, and may hold text boxes. */
  drawings: XmlElement[];
  hasHiddenText: boolean;
  hasChanges: boolean;
}

const CHARACTERS = new Map(
  Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', nobreakhyphen: '-' }),
);
const PAGE_FIELD = /^\s*(PAGE|NUMPAGES|SECTIONPAGES|PAGEREF)\b/;

function leafText(element: XmlElement, font: string | undefined): string | undefined {
  const { name, attributes } = element;
  if (name === 't') return inFont(textOf(element), font);
  if (name !== 'sym') return CHARACTERS.get(name);
  const sign = String.fromCharCode(parseInt(attributes.char ?? '', 16) || 32);
  return inFont(sign, attributes.font).replace(/\p{Co}/u, ' ');
}

/** What an older form's field shows, though it is in no text. */
function formLeaf(field: XmlElement): Pick<Leaf, 'text' | 'box'> | undefined {
  const data = childOf(field, 'ffdata');
  const [box, list] = [childOf(data, 'checkbox'), childOf(data, 'ddlist')];
  if (box)
    return { box, text: isOn(childOf(box, 'checked') ?? childOf(box, 'default')) ? '☒' : '☐' };
  const chosen = Number((childOf(list, 'result') ?? childOf(list, 'default'))?.attributes.val ?? 0);
  const text = descendantsOf(list, 'listentry')[chosen]?.attributes.val;
  return text === undefined ? undefined : { text };
}

export function readParagraph(paragraph: XmlElement, styles: Styles): ParagraphContent {
  const content: ParagraphContent = {
    leaves: [],
    drawings: [],
    hasHiddenText: false,
    hasChanges: false,
  };
  const { leaves } = content;
  // Page numbers differ between a document and its translation, and mean nothing.
  let isInPageField = false;
  const readRun = (run: XmlElement, insertion?: XmlElement): void => {
    const property = styles.ofRun(run, paragraph);
    if (isOn(property('strike')) || isOn(property('dstrike'))) return;
    if (isOn(property('vanish'))) {
      content.hasHiddenText ||= textOf(childOf(run, 't')).trim() !== '';
      return;
    }
    const lift = Number(property('position')?.attributes.val) >= 6 ? 'superscript' : undefined;
    const level = property('vertalign')?.attributes.val ?? lift;
    const font = property('rfonts')?.attributes.ascii;
    for (const element of elementsOf(run)) {
      const text = leafText(element, font);
      const shown = text === undefined ? formLeaf(element) : { text, level };
      if (shown) leaves.push(...(isInPageField ? [] : [{ ...shown, element, run, insertion }]));
      else if (element.name === 'instrtext') isInPageField ||= PAGE_FIELD.test(textOf(element));
      else if (element.attributes.fldchartype === 'end') isInPageField = false;
      else if (element.name === 'ruby') visit(childOf(element, 'rubybase'));
      else if (element.name === 'alternatecontent' && isEmoji(element)) {
        const text = textOf(childOf(element, 'fallback'));
        leaves.push({ text, element, run, insertion });
      } else if (/^(drawing|pict|object|alternatecontent)$/.test(element.name))
        content.drawings.push(element);
    }
  };
  const visit = (element: XmlElement | undefined, insertion?: XmlElement): void => {
    if (!element) return;
    const { name, attributes } = element;
    content.hasChanges ||= /^(ins|del|movefrom|moveto)$/.test(name);
    if (name === 'r') readRun(element, insertion);
    else if (name === 'omath') {
      const text = equationText(element);
      // "1" and a half beside it are one and a half, not eleven halves.
      const gap = /\d$/.test(leaves.at(-1)?.text ?? '') && /^\d/.test(text) ? ' ' : '';
      leaves.push({ text: gap + text, element, run: element, insertion });
    } else if (
      !/^(del|movefrom|ppr|fallback|sdtpr)$/.test(name) &&
      !PAGE_FIELD.test(attributes.instr ?? '')
    )
      for (const child of elementsOf(element))
        visit(child, /^(ins|moveto)$/.test(name) ? element : undefined);
  };
  visit(paragraph);
  levelled(leaves).forEach((text, i) => (leaves[i].text = text));
  return content;
}

/** Word keeps a sign such as ✅ as a choice between a font's and a plain one. */
function isEmoji(choices: XmlElement): boolean {
  return descendantsOf(childOf(choices, 'choice'), 'symex').length > 0;
}
