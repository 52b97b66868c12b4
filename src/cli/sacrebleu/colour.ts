const COLOURS = { red: 31, yellow: 33, cyan: 36 };

export type Paint = (text: string, colour: keyof typeof COLOURS) => string;

export function painter(isColoured: boolean): Paint {
  return (text, colour) => (isColoured ? `\x1b[${COLOURS[colour]}m${text}\x1b[0m` : text);
}
