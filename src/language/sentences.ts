// Divides running text into sentences.

/** These come before a name or a number, and so end no sentence. */
const TITLES = /^(dra?|mrs?|ms|sra?|srta|prof|lic|st|vs|e\.g|i\.e|ej|p|cf|ee|uds?|u\.[sk])$/i;

const BEFORE_NUMBER =
  /^(no|n[uú]m|tel|ext|fig|p[aá]gs?|pp|approx|aprox|m[aá]x|m[ií]n|al|art|vol|ref|apt|ste|jan|feb|aug|sept?|oct|nov|dec)$/i;

/** A stop and a space, a full-width stop, a line break, or a full stop whose space was lost. */
const END =
  /(?<![.?!…])[.?!…]+["'”’»)\]]*\s+|[。？！؟।]+[”’」』）]*\s*|\n\s*|\.(?<=\p{Ll}{3}\.)(?=\p{Lu}[\p{Ll} ])/gu;

const LIST_MARK = /^\s*\(?(\d{1,2}(\.\d{1,2})*|[a-z]|[ivx]{1,4})$/i;

function endsSentence(before: string, mark: string, after: string): boolean {
  if (/^\p{Ll}/u.test(after) && !/^\p{Ll}\)/u.test(after)) return false;
  if (!/^\.\s/.test(mark) || mark.includes('\n')) return true;
  const [word] = /[\p{L}.]*$/u.exec(before) as RegExpExecArray;
  if (LIST_MARK.test(before) || TITLES.test(word)) return false;
  if (/^\d/.test(after) && BEFORE_NUMBER.test(word)) return false;
  // An initial, as in "Dr. J. Ruiz". "Vitamin D." ends its sentence.
  return !/(^|\p{Lu}\p{L}{0,3}\. )\p{Lu}$/u.test(before);
}

/** Where each sentence of a text starts and ends, without the space around it. */
export function sentenceSpans(text: string): [number, number][] {
  const spans: [number, number][] = [];
  let start = 0;
  const close = (end: number): void => {
    const piece = text.slice(start, end);
    const from = end - piece.trimStart().length;
    // A rule or a row of dots has nothing to translate.
    if (/[\p{L}\p{N}☐☑☒□✓✔✗✘✅❌]/u.test(piece)) spans.push([from, from + piece.trim().length]);
    start = end;
  };
  for (const { 0: mark, index } of text.matchAll(END)) {
    const end = index + mark.length;
    const before = text.slice(Math.max(start, index - 30), index);
    if (endsSentence(before, mark, text.slice(end, end + 2))) close(end);
  }
  close(text.length);
  return spans;
}
