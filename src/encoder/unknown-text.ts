// Tells from the text itself that our model cannot read it, for when no language is given.
import { languageName } from '../base/tags.ts';
import { guessLanguage } from '../language/guess.ts';
import { knowsLanguage } from './about.ts';
import { LANGUAGES } from './generated/manifest.ts';

const SAMPLED_LINES = 200;
/** Writing systems that are made of several of Unicode's scripts. */
const SCRIPTS: Record<string, string[]> = {
  Hans: ['Hani'],
  Hant: ['Hani'],
  Jpan: ['Hani', 'Hira', 'Kana'],
  Kore: ['Hang'],
};

function knownLetter(): RegExp {
  const systems = LANGUAGES.flatMap(
    (language) => new Intl.Locale(language).maximize().script ?? [],
  );
  const scripts = new Set(systems.flatMap((system) => SCRIPTS[system] ?? system));
  return new RegExp([...scripts].map((script) => `\\p{scx=${script}}`).join('|'), 'u');
}

/** What the lines are written in, if the model does not know it. */
export function unknownLanguageOf(lines: readonly (string | null)[]): string | undefined {
  const step = Math.ceil(lines.length / SAMPLED_LINES);
  const sample = lines.flatMap((line, index) =>
    line && index % step === 0 ? [line.slice(0, 500)] : [],
  );
  const { code, isSure } = guessLanguage(sample);
  if (code && isSure && !knowsLanguage(code)) return languageName(code);
  const letters = sample.join('').match(/\p{L}/gu) ?? [];
  const known = knownLetter();
  const unknown = letters.filter((letter) => !known.test(letter));
  return unknown.length > letters.length / 2
    ? `the script of “${unknown.slice(0, 5).join('')}”`
    : undefined;
}
