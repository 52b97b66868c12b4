import { CotejoError } from '../base/errors.ts';
import { sameLanguage } from '../base/tags.ts';
import { guessLanguage } from '../language/guess.ts';
import { readGlossary } from './lists/glossary-file.ts';

/** For one of several translations: undefined where the glossary is for another's language. */
export async function glossaryIfServed(
  ...[file, options]: Parameters<typeof readGlossary>
): Promise<Awaited<ReturnType<typeof readGlossary>> | undefined> {
  try {
    const list = await readGlossary(file, options);
    const { code, isSure, votes } = guessLanguage(list.entries.flatMap(({ target }) => target));
    const hasNoSign = !votes.has(options?.lang?.split('-')[0] ?? '');
    return code && !sameLanguage(code, options?.lang) && (isSure || hasNoSign) ? undefined : list;
  } catch (error) {
    if (error instanceof CotejoError && error.code !== 'bad-encoding') return undefined;
    throw error;
  }
}
