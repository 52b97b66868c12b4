// How the values of the word lists bear on each other, in every language.
import { interned } from '../../base/interned.ts';
import { remember } from '../../base/memo.ts';
import type { Kind } from '../../model/finding-kinds.ts';

/** In each entry, the first value can be said as any of the others, and they as it. */
const NEAR = `
start resume continue; resume continue return; continue still leave-on; stop skip finish go-away cancel wait; skip forget
increase high more double lift add at-least; decrease low less limit at-most; high at-least more; low at-most less; limit at-most only
remove discard; decrease halve; alone only; apply insert inject wear use give take; take swallow drink eat give use; leave-on wear store; inhale breathe; exhale breathe
split crush share; wash rinse bathe shower; bathe shower soak; rinse gargle mouth; tighten press; call tell ask seek; tell ask recommend; measure test weigh
improve go-away decrease; strain push press firm; return appointment; worsen increase severe; hot warm boil; severe heavy acute; mild light soft; full whole finish; refrigerate cold; wet soak; uncover open; close cover turn-off; open turn-on
upper high; lower-part low; oral mouth; tongue on-tongue; mouth lip tooth gum cheek throat; eye eyelid vision; ear hearing; nose sinus runny-nose
abdomen stomach bowel navel; finger toe thumb; toe foot; ankle foot; chin jaw; hand finger; arm forearm; chest breast; back spine; head scalp brain forehead; leg calf shin; skin rash
throat neck; uterus cervix; bladder urinate; bowel stool; hip pelvis; heart palpitation heart-attack heart-failure; tube catheter; muscle cramp
pain cramp burning migraine painkiller sensitive bother; tightness press; breathless breathe choke trouble; rash hives; itch burning; nausea vomit; drowsy sleep tired sedative
numb tingle sleep; tremor chills shake; faint dizzy; drainage pus empty liquid; wound stitch injury split ulcer; fracture split; stroke clot; swell gas lump; flu head-cold; fever temperature
blood-pressure press; miscarriage abortion; constipation stool; diarrhea stool; insomnia sleep; congestion phlegm; runny-nose phlegm congestion; disease infection; blue purple
evening afternoon night bedtime; night bedtime midnight; noon afternoon lunch; morning breakfast; dinner evening night; bedtime sleep bed; eat breakfast lunch dinner diet
steroid cortison; vitamin vitamin-c vitamin-d vitamin-k; painkiller opioid anti-inflammatory; vaccine injection; laxative stool-softener; salt sodium; cream ointment; baby child; doctor surgeon health clinic; clinic hospital; test scan x-ray; liquid water drink
alcohol beer wine drink; medicine prescribe therapy; surgery operate; bandage tape cover; parent father mother; relative family; attend seek; tend care therapy; appointment seek schedule measure
mouth tongue; bowel rectum; bone joint; lung chest airway; hand wrist; urinate kidney; pus infection; bleed bruise; tired weak; cramp contraction; seizure cramp tremor; heartburn burning; wheeze breathless asthma
faint confusion; swell inflammation; infection inflammation; inflammation red irritable; irritable anxiety burning itch; mood depression; vision blurry; palpitation arrhythmia; sugar diabetes candy; cancer lump; rash eczema blister; stool diarrhea
sweat chills; phlegm drainage; drainage runny-nose; appetite eat; thirst dry dehydration; paralysis weak droop numb; stiff tightness; pain tightness angina; pregnant contraction birth; birth contraction; period bleed; overdose poisoning; allergy reaction; injury fall bruise sprain
side-effect reaction; hepatitis liver; nut peanut; milk formula cheese breastfeed; fish shellfish; meat chicken pork beef; fruit grapefruit citrus; juice drink; soup liquid; bread cereal rice; vegetable spinach; fat fried butter; soda drink; honey candy
walker crutch; splint cast sling; bandage pad; syringe needle injection; inhaler spray nebulizer; stitch staple; cream gel; ointment gel; black brown; red pink; cold ice; virus germ; tube drain; ulcer blister; ringing ear hearing
bone collarbone skull breastbone tailbone marrow; collarbone shoulder; skull head brain; breastbone chest; tailbone spine; aorta artery; lymph-node neck
scar wound injury; herpes shingles blister ulcer; thrush infection; conjunctivitis inflammation infection; fibroid lump cancer; apnea breathless; sciatica pain; diverticulitis inflammation; menopause period
cyst lump; abscess pus infection; cancer lymphoma melanoma leukemia; gastritis stomach inflammation; pancreatitis pancreas; cirrhosis liver; incontinence urinate
upward high increase upper face-up lift; downward low decrease lower-part face-down; shield cover prevent; roll mix; pat touch; hearing-aid hearing; dentures tooth
alternate change separately; besides add more together; rescue emergency short-acting; maintenance long-acting; even-if regardless; other-side sound; until before; unless except; trouble impossible; prevent forbid; how what; how-much how-long how-often what; when what how-long
`;

/** In each entry, the first value contradicts each of the others. */
const OPPOSITES: Partial<Record<Kind, string>> = {
  action: `
stop continue start resume; double skip halve; alone accompanied; finish start; forget remember; increase decrease low less; decrease high more double; high low; more less; limit increase
remove leave-on apply insert wear cover; swallow chew spit dissolve crush suck gargle split rinse; whole chew crush split; chew suck dissolve; inhale exhale
fast eat; cover uncover; open close; tighten loosen; push pull; press release; turn-on turn-off close; turn-off open; connect disconnect; bend straighten; lie sit stand; sit stand
rest exercise walk; sleep wake; store discard; refrigerate freeze room-temperature; freeze thaw; schedule cancel; improve worsen; admit discharge; allow forbid; empty refill
cold hot warm boil; wet dry; fast-paced slow; heavy light; severe mild; positive negative-result; normal unusual; benign malignant cancer; safe dangerous; together separately
in-reach out-of-reach; face-up face-down on-side; face-down on-side; mix undiluted; skip repeat; alternate together; partly completely full; clear cloudy; sometimes always; wake faint; raw cooked; acute chronic; deep shallow; now wait later; painless pain; go-away still continue worsen; solid liquid; likely unlikely
upward downward decrease face-down; downward increase face-up; clockwise counterclockwise; shield uncover; cause prevent; halve full whole; emergency clinic pharmacist`,
  'site-route':
    'inject swallow inhale; swallow apply insert inhale sublingual rectum vagina skin; oral inject inhale',
  'date-time': 'weekend workday; odd-days even-days; now tomorrow',
  drug: 'long-acting short-acting; rescue maintenance',
  limit:
    'at-most at-least; before after; until after; as-needed always; even-if only; instead besides together',
  side: 'left right both; affected both sound; right both; upper lower-part; front rear; inner outer; same-side other-side',
  'false-friend': `
pregnant embarrassed; constipation head-cold; poisoning intoxicated; molest bother pain; actually currently; eventually possibly; sensible sensitive
preservative condom; exit success; library bookstore; relative parent; disgusted upset; injury insult; carpet folder; soap soup; rope clothes; sane healthy
deception disappointment; drainage unload discharge; lecture read; medicine illegal-drug; complexion build; grocery rudeness; casualty coincidence; large long
measles rubella; chickenpox smallpox; attend assist tend; support tolerate; remember write; stroke injury; groin nail`,
  meaning:
    'hypo hyper; hypothyroidism hyperthyroidism; stool furniture urinate; virus bacteria; child adult; baby adult; man woman; mother father; thick thin; soft hard; dirty sterile; new old; large small; long short; first last',
};

/** Within these types, any two values that are not near contradict each other. */
export const EXCLUSIVE_TYPES: Record<string, Kind | undefined> = {
  site: 'site-route',
  drug: 'drug',
  remedy: 'drug',
  substance: 'drug',
  daypart: 'date-time',
  meal: 'date-time',
  weekday: 'date-time',
  day: 'date-time',
  symptom: 'meaning',
  food: 'meaning',
  letter: 'meaning',
};

/** Within each line, any two values that are not near are different words. */
const RIVALS = `
red black yellow green blue white pink brown purple
bandage stitch staple cast splint sling crutch walker cane wheelchair catheter pacemaker stocking mask glove inhaler nebulizer syringe needle thermometer hearing-aid dentures
nurse pharmacist dentist surgeon doctor
x-ray scan biopsy colonoscopy dialysis surgery
cream syrup powder
walk run swim drive travel smoke
`;

const words = (text: string): string[] => text.trim().split(/\s+/).map(interned);

/** Values that reword a whole instruction without its "not": "do not … until" is "wait until". */
export const REPHRASING = new Set(
  words('stop skip wait prevent forbid unless otherwise forget fast limit at-most negative-result'),
);

/** Values that deny the word beside them: "trouble sleeping". */
export const DENYING_NEIGHBOUR = new Set(
  words(
    'unlikely lack free fail refuse hardly trouble impossible unknown unnecessary until away instead except go-away',
  ),
);

/** Other values that hold a denial: "sin dolor" may be "pain-free", and "no puedo dormir" insomnia. */
export const DENYING = new Set(
  words(`unlikely breathless faint insomnia constipation numb paralysis dry whole rest raw loosen uncover empty alone
  negative-result go-away remove finish over-the-counter leftover mild dangerous safe continue leave-on before discard`),
);

function pairsOf(list: string): [string, string][] {
  return list.split(/[\n;]/).flatMap((entry) => {
    const [first, ...others] = words(entry);
    return others.flatMap((other): [string, string][] => [
      [first, other],
      [other, first],
    ]);
  });
}

const near = new Map<string, string[]>();
for (const [a, b] of pairsOf(NEAR)) remember(near, a, () => []).push(b);

const opposites = new Map<string, Map<string, Kind>>();
for (const [kind, list] of Object.entries(OPPOSITES)) {
  for (const [a, b] of pairsOf(list)) remember(opposites, a, () => new Map()).set(b, kind as Kind);
}

for (const group of RIVALS.trim().split('\n').map(words))
  for (const a of group)
    for (const b of group) if (a !== b) remember(opposites, a, () => new Map()).set(b, 'meaning');

/** These stand for any word of their kind. */
export const VAGUE_VALUES = new Set(
  words('disease symptom reaction side-effect inflammation mood'),
);

/** Each is near two values that contradict each other, and must not hide the one beside it. */
export const BROAD_VALUES = new Set(words('breathe eat'));

/** What is done with a dose. */
export const TAKING = new Set(words('take give use inject apply swallow drink repeat'));

export const CHANGES = new Set(words('increase decrease'));

const NONE: string[] = [];

export function nearValues(value: string): readonly string[] {
  return near.get(value) ?? NONE;
}

/** The values that contradict this one, each with the kind of finding that it makes. */
export function oppositesOf(value: string): ReadonlyMap<string, Kind> | undefined {
  return opposites.get(value);
}
