// Numerals of several syllables, in the native series and the Chinese one. Some begin other words,
// as 십이 does 십이지장, so they are numbers only where they count something.
const NATIVE_TENS = '열 스물 서른 마흔 쉰 예순 일흔 여든 아흔'.split(' ');
const NATIVE_ONES = [
  '',
  ...'(한|하나) (두|둘) (세|셋) (네|넷) 다섯 여섯 일곱 여덟 아홉'.split(' '),
];
const DIGITS = ['', ...'일이삼사오육칠팔구'];

const times = (digit: number, scale: string): string => (digit > 1 ? DIGITS[digit] : '') + scale;

function entriesFor(digit: number): string[] {
  const tens = times(digit, '십');
  const numerals = DIGITS.flatMap((one, ones): [number, string][] => [
    [10 * digit + ones, NATIVE_TENS[digit - 1] + NATIVE_ONES[ones]],
    // A last 일 is more often "days" than "one".
    ...(ones === 1 ? [] : [[10 * digit + ones, tens + one] as [number, string]]),
  ]);
  numerals.push([100 * digit, times(digit, '백')], [1000 * digit, times(digit, '천')]);
  return [
    ...numerals
      .filter(([, word]) => word.length > 1)
      .map(([value, word]) => `${value} cue/counting: ${word}?`),
    `unit/day count/${10 * digit}: ${tens}일`,
    `unit/day count/${10 * digit + 1}: ${tens}일 일, ${tens}일일`,
  ];
}

export const NUMERALS = [
  '[number]',
  ...NATIVE_TENS.flatMap((_, index) => entriesFor(index + 1)),
].join('\n');
