// From the words that the meaning model doubts to findings that a person can act on.
import { spansAbove, type MeaningSpan, type Verdict } from '../../encoder/verdict.ts';
import type { Difference, TextSpan } from '../../model/finding.ts';
import type { Unvouched } from './open-words.ts';

/** Chosen on rows that the model was not trained on. See docs/clinical-meaning.md. */
const LEAST_DOUBT = 0.43;
/** In prose, freely put words are common, and the score of the whole row tells more than they do. */
const IN_PROSE = { leastDoubt: 0.9, leastScore: 71 };
/** Once a row is doubted, the words around, and the other side's, are marked from this much. */
const LEAST_MARKED = 0.3;
/** A stretch of this many words is a clause, and a shorter one a wrong word. */
const CLAUSE_WORDS = 3;
const MAX_QUOTE = 80;

/** A text, the words of it that the model doubts, and those that the rules cannot vouch for. */
interface Side {
  text: string;
  doubted: readonly MeaningSpan[];
  open: readonly TextSpan[];
}

interface Stretch extends TextSpan {
  words: number;
  quote: string;
}

export function meet(first: readonly TextSpan[], second: readonly TextSpan[]): boolean {
  return first.some((a) => second.some((b) => a.start < b.end && b.start < a.end));
}

/** The two most doubted words. One alone is often only a free rendering. */
function worstWords({ doubted, open }: Side): MeaningSpan[] {
  const worst: MeaningSpan[] = [];
  for (const word of doubted.toSorted((a, b) => b.probability - a.probability))
    if (meet([word], open) && worst.push(word) === 2) break;
  return worst;
}

function stretchAround(
  word: MeaningSpan | undefined,
  { text, doubted }: Side,
): Stretch | undefined {
  const span = word && spansAbove(text, doubted, LEAST_MARKED).find((one) => meet([one], [word]));
  if (!span) return undefined;
  const whole = text.slice(span.start, span.end).replace(/\s+/g, ' ');
  return {
    ...span,
    words: doubted.filter((one) => meet([one], [span])).length,
    quote: `“${whole.length > MAX_QUOTE ? `${whole.slice(0, MAX_QUOTE)}…` : whole}”`,
  };
}

/** Whether the other side has too little to be a wrong rendering of the stretch. */
function dwarfs({ words }: Stretch, other?: Stretch): boolean {
  return !other || words > CLAUSE_WORDS * other.words;
}

function differenceOf(against: string, lost?: Stretch, added?: Stretch): Difference {
  const [sourceSpans, translationSpans] = [lost, added].map((one) =>
    one ? [{ start: one.start, end: one.end }] : [],
  );
  const warning = (kind: Difference['kind'], message: string): Difference => ({
    kind,
    severity: 'warning',
    message,
    sourceSpans,
    translationSpans,
  });
  if (lost && dwarfs(lost, added))
    return warning('omission', `Nothing in the translation seems to render ${lost.quote}.`);
  if (added && dwarfs(added, lost)) {
    const kind = added.words >= CLAUSE_WORDS ? 'omission' : 'meaning';
    return warning(kind, `Nothing in the ${against} seems to support ${added.quote}.`);
  }
  return warning(
    'meaning',
    `${added?.quote} may not mean what ${lost?.quote} does in the ${against}.`,
  );
}

/** No word is doubted enough to be called wrong, so the likeliest are only marked. */
function lowScore(words: MeaningSpan[][]): Difference {
  const [sourceSpans, translationSpans] = words.map((side) =>
    side.map(({ start, end }) => ({ start, end })).sort((a, b) => a.start - b.start),
  );
  const message =
    'The meaning model rates this translation low. Read all of it against the source.';
  return { kind: 'meaning', severity: 'warning', message, sourceSpans, translationSpans };
}

/** How much a row is doubted, from 0 to 1, and at most one finding, about its most doubted words. */
export function doubtOf(
  { unrendered, unsupported, meaningQe }: Verdict,
  texts: readonly string[],
  { words: open, isProse }: Unvouched,
  against: string,
): { doubt: number; difference?: Difference } {
  const sides = [unrendered, unsupported].map((doubted, side) => ({
    text: texts[side],
    doubted,
    open: open[side],
  }));
  const words = sides.map(worstWords);
  const [first = 0, second = 0] = words
    .flat()
    .map(({ probability }) => probability)
    .sort((a, b) => b - a);
  const ofWords = (first + second) / 2;
  let doubt = ofWords;
  if (isProse && meaningQe !== null && first > 0) {
    const ofScore = (100 - meaningQe) / (100 - IN_PROSE.leastScore);
    doubt = Math.min(1, LEAST_DOUBT * Math.max(ofWords / IN_PROSE.leastDoubt, ofScore));
  }
  if (doubt < LEAST_DOUBT) return { doubt };
  if (ofWords < LEAST_DOUBT) return { doubt, difference: lowScore(words) };
  return {
    doubt,
    difference: differenceOf(
      against,
      ...sides.map((side, at) => stretchAround(words[at][0], side)),
    ),
  };
}
