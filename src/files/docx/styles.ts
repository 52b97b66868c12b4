// A run's or a paragraph's properties, which may be its own or come from its styles.
import { childOf, childrenOf, type XmlElement } from '../xml/read.ts';

const MAX_STYLE_DEPTH = 20;

export function valueOf(holder: XmlElement | undefined, name: string): string | undefined {
  return childOf(holder, name)?.attributes.val;
}

export function isOn(setting: XmlElement | undefined): boolean {
  return setting !== undefined && !/^(0|false|off)$/.test(setting.attributes.val ?? '');
}

export class Styles {
  private readonly byId: Map<string | undefined, XmlElement>;

  constructor(root: XmlElement | undefined) {
    this.byId = new Map(childrenOf(root, 'style').map((one) => [one.attributes.styleid, one]));
  }

  get(id: string | undefined): XmlElement | undefined {
    return id === undefined ? undefined : this.byId.get(id);
  }

  /** Ids differ between Word's editions, but names do not. */
  nameOf(id: string | undefined): string {
    return (valueOf(this.get(id), 'name') ?? id ?? '').toLowerCase();
  }

  idOf(name: string): string | undefined {
    return [...this.byId.keys()].find((id) => this.nameOf(id) === name);
  }

  ofParagraph(paragraph: XmlElement, name: string): XmlElement | undefined {
    return this.first([paragraph, ...this.chain(styleIdOf(paragraph))], 'ppr', name);
  }

  /** Gives a function from a property's name to the property. */
  ofRun(run: XmlElement, paragraph: XmlElement): (name: string) => XmlElement | undefined {
    const own = this.chain(valueOf(childOf(run, 'rpr'), 'rstyle'));
    const holders = [run, ...own, ...this.chain(styleIdOf(paragraph))];
    return (name) => this.first(holders, 'rpr', name);
  }

  private first(holders: XmlElement[], group: string, name: string): XmlElement | undefined {
    return holders.map((holder) => childOf(childOf(holder, group), name)).find(Boolean);
  }

  private chain(id: string | undefined): XmlElement[] {
    const chain: XmlElement[] = [];
    for (let style = this.get(id); style && chain.length < MAX_STYLE_DEPTH;) {
      chain.push(style);
      style = this.get(valueOf(style, 'basedon'));
    }
    return chain;
  }
}

export function styleIdOf(paragraph: XmlElement): string | undefined {
  return valueOf(childOf(paragraph, 'ppr'), 'pstyle');
}
