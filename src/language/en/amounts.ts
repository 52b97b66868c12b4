import { UNITS, type AmountWords } from '../amounts.ts';

export const ENGLISH_AMOUNTS: AmountWords = {
  n: `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
      sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
      hundred thousand million billion trillion dozen bn`,
  M: `january february march april may june july august september october november december jan feb
      mar apr jun jul aug sep sept oct nov dec`,
  W: `monday tuesday wednesday thursday friday saturday sunday mondays tuesdays wednesdays
      thursdays fridays saturdays sundays`,
  R: 'today tomorrow yesterday',
  U: `day days week weeks weekend month months year years decade decades century centuries yr yrs
      spring summer autumn winter`,
  H: 'hour hours minute minutes second seconds h hr hrs min mins',
  P: 'morning afternoon evening night',
  T: 'tonight noon midday midnight',
  A: "am pm a.m p.m o'clock o’clock",
  L: 'last next this past',
  G: 'ago',
  C: 'dollar dollars euro euros cents pence yen yuan peso pesos francs rupees usd eur gbp',
  '%': 'percent',
  z: 'cent',
  x: 'per',
  Q: `${UNITS} milligram milligrams microgram micrograms gram grams kilogram kilograms kilo kilos
      milliliter milliliters millilitre millilitres liter liters litre litres millimeter millimeters
      millimetre millimetres centimeter centimeters centimetre centimetres meter meters metre metres
      kilometer kilometers kilometre kilometres mile miles inch inches foot feet yards ounce ounces
      pound pounds ton tons tonnes gallon gallons acres hectares degree degrees unit units calories
      teaspoon teaspoons tablespoon tablespoons tsp tbsp`,
  g: 'c f',
  f: 'of',
};
