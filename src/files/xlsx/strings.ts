// A cell's text as a reader sees it: without phonetic guides or struck-out words.
import { inFont } from '../symbol-fonts.ts';
import { levelled } from '../scripts.ts';
import { childOf, childrenOf, textOf, type XmlElement } from '../xml/read.ts';

export interface Font {
  isStruck?: boolean;
  level?: string;
  name?: string;
}

export interface StringRun extends Font {
  text: string;
  /** Its own properties. Without them it is in the cell's font. */
  look?: XmlElement;
}

/** From a style's font, or from a run's properties. */
export function fontOf(element: XmlElement | undefined): Font {
  const strike = childOf(element, 'strike');
  const name = childOf(element, 'rfont') ?? childOf(element, 'name');
  return {
    isStruck: strike && !/^(0|false)$/.test(strike.attributes.val ?? ''),
    level: childOf(element, 'vertalign')?.attributes.val,
    name: name?.attributes.val,
  };
}

/** With Excel's escapes, such as _x000D_, undone. */
function unescaped(holder: XmlElement | undefined): string {
  return textOf(childOf(holder, 't'))
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replaceAll('\r\n', '\n');
}

export function runsOf(string: XmlElement | undefined): StringRun[] {
  const runs = childrenOf(string, 'r').map((run) => {
    const look = childOf(run, 'rpr');
    return { text: unescaped(run), look, ...fontOf(look) };
  });
  return [{ text: unescaped(string) }, ...runs];
}

/** Each run's text. `font` is the cell's. */
export function shownRuns(runs: readonly StringRun[], font: Font = {}): string[] {
  return levelled(
    runs.map((run) => {
      const { isStruck, name } = run.look ? run : font;
      return { text: isStruck ? '' : inFont(run.text, name), level: run.level };
    }),
  );
}
