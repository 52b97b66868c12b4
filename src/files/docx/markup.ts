// The XML of new runs and of tracked changes, for one part of a document.
import { childOf, type XmlElement } from '../xml/read.ts';
import { elementsOf, escapeXml, xmlOf } from '../xml/write.ts';

/** New words are written as they are to read, so nothing may raise, hide or redraw them. */
const REDRAWING = /^(vertalign|position|d?strike|vanish|rprchange|ins|del|movefrom|moveto)$/;

/** The content of a group of properties, less some of them. */
export function propertiesOf(
  xml: string,
  group: XmlElement | undefined,
  isLeftOut: (property: XmlElement) => boolean,
): string {
  const kept = group ? elementsOf(group).filter((one) => !isLeftOut(one)) : [];
  return kept.map((one) => xmlOf(xml, one)).join('');
}

/** The properties for new words that are to look like a run. */
export function plainLook(xml: string, run: XmlElement | undefined, alsoLeftOut = /^$/): string {
  return propertiesOf(
    xml,
    run?.name === 'r' ? childOf(run, 'rpr') : undefined,
    ({ name, attributes: { ascii = '' } }) =>
      REDRAWING.test(name) || alsoLeftOut.test(name) || /^Symbol|^W(ing|eb)dings/.test(ascii),
  );
}

export class Markup {
  private readonly date = new Date().toISOString().replace(/\.\d+/, '');

  /** `w` is the part's prefix, such as "w:". `ids` is shared by all parts. */
  constructor(
    readonly xml: string,
    readonly w: string,
    private readonly author: string,
    private readonly ids: { last: number },
  ) {}

  nextId(): number {
    return ++this.ids.last;
  }

  element(name: string, content: string): string {
    return `<${this.w}${name}>${content}</${this.w}${name}>`;
  }

  /** Nothing where it would be empty. */
  group(name: string, content: string): string {
    return content && this.element(name, content);
  }

  /** Without content, it marks the paragraph or the row whose properties hold it. */
  tracked(name: 'ins' | 'del', content?: string): string {
    const { w } = this;
    const author = escapeXml(this.author).replaceAll('"', '&quot;');
    const tag = `<${w}${name} ${w}id="${this.nextId()}" ${w}author="${author}" ${w}date="${this.date}"`;
    return content === undefined ? `${tag}/>` : `${tag}>${content}</${w}${name}>`;
  }

  text(text: string, name: 't' | 'delText' = 't'): string {
    const { w } = this;
    const element = (piece: string): string => {
      if (piece === '\t' || piece === '\n') return `<${w}${piece === '\t' ? 'tab' : 'br'}/>`;
      return piece && `<${w}${name} xml:space="preserve">${escapeXml(piece)}</${w}${name}>`;
    };
    return text
      .split(/([\t\n])/)
      .map(element)
      .join('');
  }

  insertedRun(text: string, look: string): string {
    return (
      text && this.tracked('ins', this.element('r', this.group('rPr', look) + this.text(text)))
    );
  }
}
