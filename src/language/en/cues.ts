import type { CueLists } from '../cues.ts';

export const ENGLISH: CueLists = {
  cues: {
    not: "not n't n’t nt never no_longer",
    none: 'no none nobody nothing nowhere noone no_one no_-_one',
    all: 'all both every each everyone everybody everything everywhere',
    some: 'something somebody someone anything anybody anyone one',
    without: 'without instead_of',
    if: 'if whenever provided providing in_case as_long_as so_long_as',
    unless: 'unless',
    or: 'or and/or',
    nor: 'neither nor',
    wh: 'who whom whose what which where when why how',
    relative: 'that',
    possessive: 'my your his her its our their',
    quantity: 'another few many much several half such',
    measure: 'lot lots plenty couple',
    particle: 'up down out off away back',
    idiom: `not_only not_just no_matter no_doubt at_all all_right after_all above_all first_of_all
      each_other as_if`,
  },
  with: 'with',
  dative: 'to',
  agentive: 'by',
  months: 'january february march april may june july august september october november december',
  numbers: `zero=0 one=1 two=2 three=3 four=4 five=5 six=6 seven=7 eight=8 nine=9 ten=10 eleven=11
    twelve=12 thirteen=13 fourteen=14 fifteen=15 sixteen=16 seventeen=17 eighteen=18 nineteen=19
    twenty=20 thirty=30 forty=40 fifty=50 sixty=60 seventy=70 eighty=80 ninety=90 hundred=100
    thousand=1e3 million=1e6 billion=1e9 trillion=1e12`,
};
