/** The ending to remove from a word, and the one to add. */
export type LemmaRule = readonly [ending: string, addition: string];

/** `casing` is "lower", "written", "capital" or "upper". */
export function applyLemmaRule(
  form: string,
  [ending, addition]: LemmaRule,
  casing: string,
): string {
  const composed = form.normalize('NFC');
  const lemma = composed.slice(0, composed.length - ending.length) + addition;
  if (casing === 'lower') return lemma.toLowerCase();
  if (casing === 'upper') return lemma.toUpperCase();
  return casing === 'capital'
    ? lemma.charAt(0).toUpperCase() + lemma.slice(1).toLowerCase()
    : lemma;
}
