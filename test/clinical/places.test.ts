// Facts that are all there, in each other's places or in other roles. The rows are model-written.
import { expect, it } from 'vitest';
import { checkRows } from '../../bench/clinical/rows.ts';

it.each([
  ['action', 'Skip the missed dose.', 'es', 'Omita la dosis olvidada.', 'Tome la dosis olvidada.'],
  [
    'action',
    'Take the missed dose.',
    'ru',
    'Примите пропущенную дозу.',
    'Пропустите забытую дозу.',
  ],
  [
    'limit',
    'Take it with meals.',
    'fr',
    'Prenez-le pendant les repas.',
    'Prenez-le entre les repas.',
  ],
  [
    'limit',
    'Take all except metformin.',
    'es',
    'Tome todo menos la metformina.',
    'Tome todo, incluida la metformina.',
  ],
  [
    'limit',
    'Use it instead of insulin.',
    'es',
    'Úselo en vez de la insulina.',
    'Úselo además de la insulina.',
  ],
  [
    'negation',
    'Do not take aspirin or naproxen.',
    'es',
    'No tome naproxeno ni aspirina.',
    'No tome aspirina, pero tome naproxeno.',
  ],
  [
    'negation',
    'We cannot rule out a fracture.',
    'fr',
    'Nous ne pouvons pas exclure une fracture.',
    'Nous pouvons exclure une fracture.',
  ],
  ['dose-swap', 'Your goal is 130 over 80.', 'es', 'Su meta es 130/80.', 'Su meta es 80/130.'],
  ['negation', 'Do not eat or drink.', 'es', 'No coma ni beba.', 'No coma, pero beba.'],
  ['negation', 'Do not crush or chew it.', 'zh', '不要压碎或咀嚼。', '不要压碎，但要咀嚼。'],
  ['negation', 'Do not crush or chew it.', 'ko', '부수거나 씹지 마세요.', '부수지 말고 씹으세요.'],
  ['negation', 'Drink, but do not eat.', 'es', 'No coma, pero beba.', 'No coma ni beba.'],
  [
    'limit',
    'We remove it in two weeks.',
    'es',
    'Se quita en dos semanas.',
    'Se quitó hace dos semanas.',
  ],
  [
    'action',
    'It can cause nausea.',
    'fr',
    'Il peut provoquer des nausées.',
    'Il peut soulager les nausées.',
  ],
  [
    'drug',
    'Switch from glipizide to glimepiride.',
    'ru',
    'Перейдите с глипизида на глимепирид.',
    'Перейдите с глимепирида на глипизид.',
  ],
  [
    'action',
    'Call 911 for chest pain, and call the clinic for a rash.',
    'es',
    'Llame a la clínica si tiene sarpullido y al 911 si tiene dolor de pecho.',
    'Llame a la clínica si tiene dolor de pecho y al 911 si tiene sarpullido.',
  ],
  [
    'dose-swap',
    'You are allergic to codeine, so we gave you tramadol.',
    'es',
    'Le dimos tramadol porque es alérgico a la codeína.',
    'Usted es alérgico al tramadol, por eso le dimos codeína.',
  ],
  [
    'dose-swap',
    'Take ondansetron for nausea and oxycodone for pain.',
    'es',
    'Para el dolor, tome oxicodona; para las náuseas, ondansetrón.',
    'Tome ondansetrón para el dolor y oxicodona para las náuseas.',
  ],
  [
    'dose-swap',
    'Take ondansetron for nausea and oxycodone for pain.',
    'zh',
    '恶心时服用昂丹司琼，疼痛时服用羟考酮。',
    '疼痛时服用昂丹司琼，恶心时服用羟考酮。',
  ],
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
    'negation',
    'Take it with water instead of milk.',
    'es',
    'Tómelo con agua, no con leche.',
    'Tómelo con leche, no con agua.',
  ],
  ['action', 'Pull the ear up.', 'ru', 'Оттяните ухо вверх.', 'Оттяните ухо вниз.'],
  [
    'limit',
    'Take the antibiotic for 3 days.',
    'pt',
    'Tome o antibiótico por 3 dias.',
    'Tome o antibiótico daqui a 3 dias.',
  ],
  [
    'limit',
    'Wear the splint until Friday.',
    'fr',
    'Portez l’attelle jusqu’à vendredi.',
    'Portez l’attelle à partir de vendredi.',
  ],
  [
    'frequency',
    'Take 600 mg a day, split into three doses.',
    'es',
    'Tome 600 mg al día en tres dosis.',
    'Tome 600 mg tres veces al día.',
  ],
  [
    'drug',
    'Take ibuprofen or naproxen.',
    'vi',
    'Uống ibuprofen hoặc naproxen.',
    'Uống ibuprofen và naproxen.',
  ],
  ['action', 'Do not take the aspirin.', 'zh', '不要服用阿司匹林。', '不必服用阿司匹林。'],
  [
    'limit',
    'Take it unless you feel dizzy.',
    'es',
    'Tómelo a menos que se sienta mareado.',
    'Tómelo si se siente mareado.',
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

it.each([
  [
    'Ibuprofen must not be taken with warfarin.',
    'es',
    'No tome ibuprofeno mientras tome warfarina.',
  ],
  ['Take aspirin and metformin with food.', 'zh', '二甲双胍和阿司匹林请随餐服用。'],
  [
    'Call for pain in your chest, arm or jaw.',
    'es',
    'Llame si le duele la mandíbula, el brazo o el pecho.',
  ],
  ['Check the left and right foot.', 'es', 'Revise el pie derecho y el izquierdo.'],
  ['Wash your hands, then put on gloves.', 'zh', '戴手套之前先洗手。'],
  [
    'Wash your hands before you put on gloves.',
    'es',
    'Lávese las manos y después póngase los guantes.',
  ],
])('another order of words is no finding: %s', async (source, lang, good) => {
  const [outcome] = await checkRows([
    { kind: '', sourceLang: 'en', lang, source, good, bad: good },
  ]);
  expect(outcome.good).toEqual([]);
});
