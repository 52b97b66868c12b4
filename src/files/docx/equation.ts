// An equation on one line, with its meaning kept: a half is "1/2", never "12".
import { atLevel } from '../scripts.ts';
import { childOf, childrenOf, textOf, type XmlElement } from '../xml/read.ts';
import { elementsOf } from '../xml/write.ts';
import { valueOf } from './styles.ts';

function grouped(text: string): string {
  return /^[\p{L}\p{N}.,]*$/u.test(text) ? text : `(${text})`;
}

function raised(text: string): string {
  if (/^[∘o°]$/.test(text)) return '°';
  return /^[\d+−-]*$/.test(text) ? atLevel(text, 'superscript') : `^${grouped(text)}`;
}

export function equationText(element: XmlElement | undefined): string {
  if (!element || /^(del|movefrom)$|pr$/.test(element.name)) return '';
  const part = (name: string): string => equationText(childOf(element, name));
  if (element.name === 't') return textOf(element);
  if (element.name === 'f') return `${grouped(part('num'))}/${grouped(part('den'))}`;
  if (element.name === 'rad') return `${raised(part('deg'))}√${grouped(part('e'))}`;
  if (/^ssu[bp]/.test(element.name))
    return part('e') + atLevel(part('sub'), 'subscript') + raised(part('sup'));
  if (element.name === 'd') {
    const mark = (name: string): string | undefined => valueOf(childOf(element, 'dpr'), name);
    const inside = childrenOf(element, 'e')
      .map(equationText)
      .join(mark('sepchr') ?? '|');
    return (mark('begchr') ?? '(') + inside + (mark('endchr') ?? ')');
  }
  return elementsOf(element)
    .map(equationText)
    .reduce((text, next) => text + (/\d$/.test(text) && /^\d+\//.test(next) ? ' ' : '') + next, '');
}
