// Facts that are all there, in each other's places. The rows are model-written.
import { expect, it } from 'vitest';
import { checkRows } from '../../bench/clinical/rows.ts';

it.each([
  [
    'dose-swap',
    'Mix 1 cup of juice with 3 cups of water.',
    'es',
    'Mezcle 3 tazas de agua con 1 taza de jugo.',
    'Mezcle 3 tazas de jugo con 1 taza de agua.',
  ],
  [
    'dose-swap',
    'Take the red pill in the morning and the white one at night.',
    'es',
    'Tome la pastilla blanca por la noche y la roja por la mañana.',
    'Tome la pastilla blanca por la mañana y la roja por la noche.',
  ],
  [
    'site-route',
    'Inhale through your nose and exhale through your mouth.',
    'fr',
    'Expirez par la bouche, après avoir inspiré par le nez.',
    'Inspirez par la bouche et expirez par le nez.',
  ],
  [
    'drug',
    'Switch to apixaban from warfarin.',
    'es',
    'Cambie la warfarina por apixabán.',
    'Cambie el apixabán por warfarina.',
  ],
  [
    'limit',
    'Eat before you take the aspirin.',
    'zh',
    '饭后服用阿司匹林。',
    '先服用阿司匹林再吃饭。',
  ],
  [
    'limit',
    'Check your sugar before you go skating.',
    'pt',
    'Meça a glicose antes de patinar.',
    'Meça a glicose depois de patinar.',
  ],
  [
    'action',
    'Cut your insulin by 2 units.',
    'es',
    'Reduzca su insulina en 2 unidades.',
    'Aumente su insulina en 2 unidades.',
  ],
  [
    'action',
    'Finish the antibiotics.',
    'es',
    'Termine los antibióticos.',
    'Suspenda los antibióticos.',
  ],
])('%s: %s', async (kind, source, lang, good, bad) => {
  const [outcome] = await checkRows([{ kind, sourceLang: 'en', lang, source, good, bad }]);
  expect(outcome.good).toEqual([]);
  expect(outcome.bad).toContainEqual(expect.objectContaining({ kind, severity: 'critical' }));
});
