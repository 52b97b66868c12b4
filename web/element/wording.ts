import type { Wording } from '../../src/base/notices.ts';

const ATTRIBUTES: Readonly<Record<string, string | undefined>> = {
  assetsUrl: "serve the package's dist/assets folder, and set the assets-url attribute to it",
  asIs: 'the as-is attribute',
  lang: 'the target-lang attribute',
  source: 'the source attribute',
  references: 'the references attribute',
};

export const ELEMENT_WORDING: Wording = (setting) => ATTRIBUTES[setting];
