// Fonts that draw other signs than the letters that were typed.

/** Read as typed, micrograms would become milligrams. */
const SYMBOL: Record<string, string> = { m: 'µ', '£': '≤', '³': '≥', '´': '×', Ö: '✓', '·': '•' };

/** By a font's name, then by a character's code. Their other signs are ornaments. */
const TICKS: Record<string, Record<number, string | undefined> | undefined> = {
  Wingdings: {
    ...Object.fromEntries([0x6f, 0x70, 0x71, 0x72, 0xa8].map((code) => [code, '☐'])),
    ...{ 0x78: '☒', 0xfd: '☒', 0xfe: '☑', 0xfb: '✗', 0xfc: '✓' },
  },
  'Wingdings 2': {
    ...Object.fromEntries([0x2a, 0x30, 0xa3].map((code) => [code, '☐'])),
    ...{ 0x4f: '✗', 0x50: '✓', 0x51: '☒', 0x52: '☑', 0x53: '☒', 0x54: '☒' },
  },
  Webdings: { 0x61: '✓', 0x63: '☐', 0x72: '✗' },
};

/** Office keeps such characters in a private range. */
function asTyped(text: string): string {
  return text.replace(/[\uf020-\uf0ff]/g, (mark) =>
    String.fromCharCode(mark.charCodeAt(0) - 0xf000),
  );
}

function inSymbolFont(text: string): string {
  return asTyped(text).replace(/[m£³´Ö·]/g, (mark) => SYMBOL[mark]);
}

/** What the font draws for a text. */
export function inFont(text: string, font = ''): string {
  if (font === 'Symbol') return inSymbolFont(text);
  if (!/^(Wing|Web)dings/.test(font)) return text;
  return asTyped(text).replace(/\S/g, (mark) => TICKS[font]?.[mark.charCodeAt(0)] ?? ' ');
}
