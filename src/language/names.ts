// Languages as files and headers name them.
import { wordsOf } from '../base/names.ts';
import { tagOf } from '../base/tags.ts';

const CODES = `af am ar bg bn ca cs cy da de el en es et eu fa fi fr ga gl gu ha he hi hmn hr ht hu
  hy is it ja ka kk km ko lt lv ml mr ms my nb ne nl pa pl ps pt ro ru sk sl so sq sr sv sw ta te th
  tl tr uk ur vi xh yo zh zu`.split(/\s+/);

let names: Map<string, string> | undefined;

/** Each language under its English name, its Spanish name and its own. */
function languageNames(): Map<string, string> {
  if (names) return names;
  const [english, spanish] = ['en', 'es'].map(
    (locale) => new Intl.DisplayNames(locale, { type: 'language' }),
  );
  names = new Map(
    CODES.flatMap((code) =>
      [english, spanish, new Intl.DisplayNames(code, { type: 'language' })].map(
        (display) => [wordsOf(display.of(code) ?? code), code] as const,
      ),
    ),
  );
  return names;
}

/** The language that a name is and no more: "es", "es-MX", "Spanish" or "Español (México)". */
export function languageNamed(name: string): string | undefined {
  const [, code] = /^([a-z]{2,3})([-_]([a-z]{2}|\d{3}|han[st]|latn))?$/i.exec(name) ?? [];
  if (code) return CODES.includes(code.toLowerCase()) ? tagOf(name) : undefined;
  return languageNames().get(wordsOf(name.replace(/\(.*\)|\b(text|texto)\b/gi, '')));
}

/** The one language that a header mentions, as "Source (English)" and "Target (es)" do. */
export function languageIn(header: string): string | undefined {
  const mentioned = wordsOf(header)
    .split(' ')
    .flatMap((word) => languageNames().get(word) ?? []);
  if (mentioned.length > 0) return mentioned.length === 1 ? mentioned[0] : undefined;
  const [, bracketed] = /[([]([\w-]+)[)\]]$/.exec(header) ?? [];
  return bracketed ? languageNamed(bracketed) : undefined;
}
