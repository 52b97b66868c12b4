// Numbers and JSON as Python prints them.

/** `toFixed`, but an exact tie goes to the even digit. */
export function fixed(value: number, digits: number): string {
  const isTie = Math.abs(value * 2 ** (digits + 1)) % 2 === 1;
  const cut = isTie && value.toFixed(digits + 1).replace(/\.?5$/, '');
  return cut && /[02468]$/.test(cut) ? cut : value.toFixed(digits);
}

function floatText(value: number): string {
  if (value !== 0 && Math.abs(value) < 1e-4) return value.toExponential().replace(/-(\d)$/, '-0$1');
  return Number.isInteger(value) ? `${value}.0` : String(value);
}

/** Every number is written as a float. */
export function json(value: unknown, indent: number): string {
  return JSON.stringify(value, null, indent).replace(/(?<=": )-?\d[\d.e+-]*(?=,?\n)/g, (digits) =>
    floatText(Number(digits)),
  );
}

export function asciiOnly(text: string): string {
  return text.replace(
    /[\x7f-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
