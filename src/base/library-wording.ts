import type { Wording } from './notices.ts';

const OPTIONS =
  'asIs baseline bertscoreModel breakdown column encoding human lang references scale sheet source sourceLang';

/** An error is made with these words, since it reaches a program as it is. */
export const LIBRARY_WORDING: Wording = (setting, value) => {
  if (setting === 'assetsUrl')
    return "serve the package's dist/assets folder, and set `assetsUrl` to it";
  if (setting === 'encodingOf')
    return `\`encoding: '${value?.split('=').at(-1)}'\` beside this file's name and content`;
  if (setting === 'metrics') return '`metrics()` lists them all';
  if (setting === 'columns') return `\`columns: { '${value?.replace(/=(?!.*=)/, "': '")}' }\``;
  if (setting === 'higherIsBetter' || setting === 'lowerIsBetter')
    return `\`${setting}: ['${value}']\``;
  return OPTIONS.split(' ').includes(setting) ? `\`${setting}\`` : undefined;
};
