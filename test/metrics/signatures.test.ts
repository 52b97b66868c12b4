import { expect, test } from 'vitest';
import { resultOf } from '../support/scores.ts';

const RECORDS = [
  { hypothesis: 'REST at home, today.', references: ['Rest at home today, please.'] },
];

test.each([
  [
    'BLEU|#:1|c:lc|e:no|tok:intl|s:floor[0.10]|v:2.6.0',
    'bleu:case=lower,tokenize=intl,smooth=floor',
  ],
  [
    'nrefs:1|bs:1000|seed:12345|case:lc|eff:no|tok:char|smooth:exp|version:2.4.0',
    'bleu:case=lower,tokenize=char',
  ],
  ['chrF2++|nrefs:1|case:lc|eff:yes|nc:6|nw:2|space:no|version:2.6.0', 'chrf++:case=lower'],
  ['chrF3|#:1|c:mixed|e:yes|nc:6|nw:0|s:no|v:2.6.0', 'chrf:beta=3'],
  [
    'TER|nrefs:1|case:mixed|tok:tercom|norm:yes|punct:no|asian:no|version:2.6.0',
    'ter:case=keep,normalize=true,punctuation=drop',
  ],
  ['TER|#:1|c:lc|t:tercom|nr:yes|pn:yes|as:yes|v:2.6.0', 'ter:normalize=true,asian=true'],
])("sacreBLEU's %s is applied", async (signature, metric) => {
  expect(await resultOf(signature, RECORDS)).toEqual(
    await resultOf(`${metric},compat=sacrebleu`, RECORDS),
  );
});

test.each([
  [
    'BLEU|nrefs:2|case:mixed|eff:no|tok:13a|smooth:exp|version:2.6.0',
    'nrefs:2, but this run has nrefs:1',
  ],
  ['BLEU|nrefs:1|case:mixed|eff:no|tok:flores200|smooth:exp|version:2.6.0', 'tok:flores200'],
  ['BLEU|nrefs:1|case:mixed|eff:yes|tok:13a|smooth:exp|version:2.6.0', 'eff:yes'],
  ['BLEU|nrefs:1|case:mixed|eff:no|tok:13a|smooth:floor[0.20]|version:2.6.0', 'floor[0.20]'],
  ['chrF2|nrefs:1|case:mixed|eff:yes|nc:4|nw:0|space:no|version:2.6.0', 'nc:4'],
  ['chrF2|nrefs:1|case:mixed|eff:yes|nc:6|nw:2|space:no|version:2.6.0', 'nw:2'],
  ['wer|case:lc', 'not one of BLEU'],
  ['bleu|case=lower', 'case=lower'],
  ['chrf|nrefs:1|lang:de|cotejo:0.2.0', 'lang:de, but this run has lang:en'],
  ['meteor-wnsyn|nrefs:1|words:wordnet-3.0+own#1234', 'words:wordnet-3.0+own#1234'],
])('%s is refused', (signature, words) =>
  expect(resultOf(signature, RECORDS, { lang: 'en' })).rejects.toThrow(words),
);
