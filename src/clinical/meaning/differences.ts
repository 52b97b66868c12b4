// From the words that the meaning model doubts to findings that a person can act on.
import { spansAbove, type MeaningSpan, type Verdict } from '../../encoder/verdict.ts';
import type { Difference, TextSpan } from '../../model/finding.ts';

/** Chosen on rows that the model was not trained on. See docs/clinical-checks.md. */
const LEAST_DOUBT = 0.586;
/** Once a row is doubted, its words are marked from this share of that. */
const MARKED_SHARE = 0.6;
/** A stretch of this many words is a clause, and a shorter one a wrong word. */
const CLAUSE_WORDS = 3;
const MAX_QUOTE = 80;

interface Stretch extends MeaningSpan {
  words: number;
  quote: string;
}

/** The stretch with the most doubt, which may hold words of less. */
function worstStretch(
  text: string,
  words: readonly MeaningSpan[],
  least: number,
): Stretch | undefined {
  const stretches = spansAbove(text, words, least).map((span): Stretch => {
    const whole = text.slice(span.start, span.end).replace(/\s+/g, ' ');
    return {
      ...span,
      words: words.filter(({ start, end }) => start >= span.start && end <= span.end).length,
      quote: `“${whole.length > MAX_QUOTE ? `${whole.slice(0, MAX_QUOTE)}…` : whole}”`,
    };
  });
  return stretches.sort((a, b) => b.probability - a.probability)[0];
}

function spansOf(stretch: Stretch | undefined): TextSpan[] {
  return stretch ? [{ start: stretch.start, end: stretch.end }] : [];
}

function warning(
  kind: Difference['kind'],
  message: string,
  lost?: Stretch,
  added?: Stretch,
): Difference {
  return {
    kind,
    severity: 'warning',
    message,
    sourceSpans: spansOf(lost),
    translationSpans: spansOf(added),
  };
}

/** At most one for a row, about its most doubted words. `side` is "source" or "reference". */
export function meaningDifference(
  { unrendered, unsupported }: Verdict,
  [other, translation]: readonly [string, string],
  side: string,
): Difference | undefined {
  const least = LEAST_DOUBT * MARKED_SHARE;
  const lost = worstStretch(other, unrendered, least);
  const added = worstStretch(translation, unsupported, least);
  if (Math.max(lost?.probability ?? 0, added?.probability ?? 0) < LEAST_DOUBT) return undefined;
  const surplus = (lost?.words ?? 0) - (added?.words ?? 0);
  if (lost && (!added || surplus >= CLAUSE_WORDS))
    return warning(
      'omission',
      `Nothing in the translation seems to render ${lost.quote}.`,
      lost,
      added,
    );
  if (added && (!lost || -surplus >= CLAUSE_WORDS)) {
    const kind = added.words >= CLAUSE_WORDS ? 'omission' : 'meaning';
    return warning(kind, `Nothing in the ${side} seems to support ${added.quote}.`, lost, added);
  }
  return warning(
    'meaning',
    `${added?.quote} may not mean what ${lost?.quote} does in the ${side}.`,
    lost,
    added,
  );
}
