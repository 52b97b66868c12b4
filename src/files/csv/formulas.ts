/** A spreadsheet would run text that starts like a formula. An apostrophe keeps it text. */
export function withoutFormula(text: string): string {
  return /^\s*[=+\-@]/.test(text) ? `'${text}` : text;
}
