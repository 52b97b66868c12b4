// The combined metrics, and which metrics each is the mean of. The arithmetic is in combination.ts.
import { packOf } from '../language/packs.ts';
import type { MetricDefinition } from './metric.ts';
import type { Context } from './options.ts';

const OPT = 'rouge-l+rouge-w+meteor-wnsyn+ol+dp-or-all+dr-orp-all';
const H =
  'rouge-w+meteor-wnsyn+cp-stm+dp-hwc-c+dp-hwc-r+dp-or-all+sr-or-all+sr-mr-all+sr-or+dr-or-all+dr-orp-all';

const LEXICAL = 'rouge-w+gtm-2+chrf';

/** The members of `ulc`, unless the user names others. */
function recommended({ language }: Context): string {
  const { ulc } = packOf(language);
  return ulc ? `${LEXICAL}+${ulc}` : LEXICAL;
}

const COMBINED = {
  level: 'combined',
  higherIsBetter: true,
  range: [0, 100],
  options: {},
  cost: 0,
  needs: ['language'],
  create(): never {
    throw new Error('A combination is made from the scores of its members.');
  },
} as const;

export const ULC_METRICS: MetricDefinition[] = [
  {
    ...COMBINED,
    id: 'ulc-opt',
    label: 'ULC-opt',
    description: 'The mean of the six metrics that Giménez and Màrquez (2008) found by search.',
    members: () => OPT,
  },
  {
    ...COMBINED,
    id: 'ulc-h',
    label: 'ULC-h',
    description:
      'The mean of eleven metrics that Giménez and Màrquez (2008) chose across the levels.',
    members: () => H,
  },
  {
    ...COMBINED,
    id: 'ulc',
    label: 'ULC',
    description: 'The mean of the recommended metrics for the language, or of any that you name.',
    options: {
      members: {
        help: 'Metrics, with any options, and outside scores, with + between them',
        takesRest: true,
        default: recommended,
      },
    },
    members: (settings) => settings.members,
  },
];
