// A metric that depends on the language is never run without one, or with the wrong one.
import { CotejoError } from '../base/errors.ts';
import { languageName } from '../base/tags.ts';
import { otherLanguage } from '../language/identify.ts';
import { packOf } from '../language/packs.ts';
import { originOf, type TestBed } from '../model/testbed.ts';
import { sampleLines } from './inspect.ts';
import type { Context } from './options.ts';
import { needsLanguage, settingsOf, singlesOf, type Selected } from './selection.ts';

function dependsOnLanguage(one: Selected, context: Context): boolean {
  const { definition, settings } = one;
  if (definition.unavailable?.(context, settings)) return false;
  const without = { ...context, language: undefined };
  if (needsLanguage(one, without)) return true;
  if (definition.id.startsWith('meteor') && packOf(context.language).meteor) return true;
  const compat = { compat: settings.compat };
  const [chosen, neutral] = [context, without].map((own) => settingsOf(definition, own, compat));
  return Object.keys(settings).some(
    (name) => chosen[name] !== neutral[name] && settings[name] === chosen[name],
  );
}

/** Goes by the references: a system that writes another language is only a bad system. */
export async function checkLanguage(
  bed: TestBed,
  selected: readonly Selected[],
  context: Context,
): Promise<void> {
  const { language } = context;
  if (language === undefined) return;
  const dependent = selected.filter((one) =>
    singlesOf([one]).some((single) => dependsOnLanguage(single, context)),
  );
  if (dependent.length === 0) return;
  for (const column of bed.references) {
    const found = await otherLanguage(sampleLines(column), language);
    if (!found) continue;
    throw new CotejoError(
      'bad-input',
      `${originOf(column)} is in ${languageName(found)}, it seems, and not in ${languageName(language)}, ` +
        `so ${dependent[0].key} would be wrong. Set the target language, or score the text as it is.`,
      { remedy: { lang: found, asIs: true } },
    );
  }
}
