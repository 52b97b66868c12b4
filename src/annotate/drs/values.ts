// One spelling for each number and date, so that "three" matches "3", and "May 3" "3 May".
import type { Lexicon } from './cues.ts';

/** A number in plain digits, or its words as they are if they are not understood. */
export function numberSymbol(forms: string[], lexicon: Lexicon): string {
  let total = 0;
  let group: number | undefined;
  for (const form of forms) {
    const value = valueOf(form, lexicon);
    if (forms.length === 1) return value === undefined ? form : String(value);
    if (value === undefined) {
      if (/^(?:-|and|y)$/.test(form)) continue;
      return forms.join('_');
    }
    const isWord = lexicon.numbers.has(form);
    if (isWord && value >= 1000) {
      total = total < value ? (total + (group ?? 0) || 1) * value : total + (group ?? 1) * value;
      group = undefined;
    } else if (group === undefined) group = value;
    else if (isWord && value === 100) group *= value;
    // "Twenty one" adds up; "one two" and "10 5" do not.
    else if (isWord && group % (value < 10 ? 10 : 100) === 0) group += value;
    else return forms.join('_');
  }
  return String(total + (group ?? 0));
}

function valueOf(form: string, { numbers, decimalComma }: Lexicon): number | undefined {
  // Longer numbers would lose digits.
  if (form.length > 15) return undefined;
  if (/^\d+$/.test(form)) return Number(form);
  const grouped = decimalComma
    ? /^[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/
    : /^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/;
  const digits = grouped.test(form) ? form.replaceAll(decimalComma ? '.' : ',', '') : form;
  return /^\d*[.,]?\d+$/.test(digits) ? Number(digits.replace(',', '.')) : numbers.get(form);
}

/** "2020-05-03" for a date with a month, with "x" for what is unsaid; otherwise the words. */
export function timeValue(forms: string[], lexicon: Lexicon): string {
  const words = forms.filter((form) => /[\p{L}\p{N}]/u.test(form));
  const month = lexicon.months.findIndex((name) => words.includes(name)) + 1;
  const year = words.find((form) => /^\d{4}$/.test(form));
  const day = words.map((form) => /^(\d\d?)(?:st|nd|rd|th|\.?º)?$/.exec(form)?.[1]).find(Boolean);
  if (month && (year || day)) {
    return `${year ?? 'xxxx'}-${String(month).padStart(2, '0')}-${day?.padStart(2, '0') ?? 'xx'}`;
  }
  return words.map((form) => lexicon.numbers.get(form) ?? form).join('_');
}
