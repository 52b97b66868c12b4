// Scripts that are written without spaces, each under the main language that uses it.

const KANA = /[\u3040-\u30ff]/g;
const UNSPACED: Readonly<Record<string, RegExp>> = {
  zh: /[\u3040-\u30ff\u3400-\u9fff]/g,
  th: /[\u0e00-\u0e7f]/g,
  lo: /[\u0e80-\u0eff]/g,
  my: /[\u1000-\u109f]/g,
  km: /[\u1780-\u17ff]/g,
};
const ANY = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]/;

function count(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, '').length;
}

/** The script of a text, if a good part of its words are in one that has no spaces. */
export function unspacedScript(text: string): string | undefined {
  if (!ANY.test(text)) return undefined;
  const [script, size] = Object.entries(UNSPACED)
    .map(([name, pattern]) => [name, count(text, pattern)] as const)
    .reduce((most, one) => (one[1] > most[1] ? one : most));
  // Technical Chinese has many Latin letters, yet each of its characters is half a word.
  if (size < count(text, /\p{L}/gu) / 5) return undefined;
  return script === 'zh' && count(text, KANA) > size / 10 ? 'ja' : script;
}

/** Whether text in such a script has been split into words. */
export function hasSpaces(text: string): boolean {
  const inScript = count(text, new RegExp(ANY, 'g'));
  const between = count(text, new RegExp(`(?<=${ANY.source}) (?=${ANY.source})`, 'g'));
  return between >= inScript / 4;
}

export function usesHan(language = ''): boolean {
  return ['zh', 'yue', 'ja'].includes(language);
}
