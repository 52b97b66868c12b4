import type { Wording } from '../base/notices.ts';

/** Any other setting's flag is its name: --num-refs for numRefs. */
const FLAGS: Readonly<Record<string, string | undefined>> = {
  columns: '--column',
  input: '-i',
  lang: '-l',
  metrics: '"cotejo metrics" lists them all',
  references: '-r',
  source: '-s',
  assetsUrl: 'install Cotejo again',
};

export const COMMAND_WORDING: Wording = (setting, value) => {
  const flag = FLAGS[setting] ?? `--${setting.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
  if (value === undefined) return flag;
  return `${flag} ${/^[\w=.-]+$/.test(value) ? value : `"${value}"`}`;
};
