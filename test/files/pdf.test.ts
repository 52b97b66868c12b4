import { expect, test } from 'vitest';
import { paragraphsOf } from '../../src/files/pdf/paragraphs.ts';

const piece = (text, x, y, width, more = {}) => ({ text, x, y, width, size: 10, ...more });

test.each([
  ['a raised figure', [piece('10', 0, 90, 10), piece('5', 10, 94, 4, { size: 6 })], ['10⁵']],
  ['cells', [piece('Aspirin', 0, 90, 30), piece('81 mg', 90, 90, 30)], ['Aspirin', '81 mg']],
  [
    'a full line',
    [piece('不要开⻋，12⼩', 0, 90, 300), piece('时。', 0, 78, 20)],
    ['不要开车，12小时。'],
  ],
  [
    'a broken word',
    [piece('Take war-', 0, 90, 40), piece('farin.', 0, 78, 20)],
    ['Take warfarin.'],
  ],
  [
    'right to left',
    [
      piece('ﻣﻠﻎ', 0, 90, 20, { isBackwards: true }),
      piece('50', 24, 90, 10),
      piece('ﺗﻨﺎول', 38, 90, 20, { isBackwards: true }),
    ],
    ['تناول 50 ملغ'],
  ],
])('a page with %s', (_, pieces, expected) => {
  expect(paragraphsOf(pieces)).toEqual(expected);
});
