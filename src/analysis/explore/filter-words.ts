// A filter in words, for the page and for everything that is exported under it.
import { noticeOf, type Notice } from '../../base/notices.ts';
import { plural } from '../../base/wording.ts';
import type { Measurements } from '../../metrics/measurements.ts';
import { isBounded, selectsByScore, type Bounds, type Filter } from './filter.ts';
import type { Segments } from './scores.ts';

export interface ConditionWords {
  text: string;
  /** The change that takes this condition off the filter. */
  removal: Filter;
}

function boundsText({ min, max }: Bounds): string {
  if (min === undefined) return `up to ${max}`;
  return max === undefined ? `${min} or more` : `${min} to ${max}`;
}

export function conditionsInWords(
  { text, within, phrase, document, labels = {}, length, score, wins }: Filter,
  { systems, metrics }: Measurements,
): ConditionWords[] {
  const labelOf = (metric: string): string =>
    metrics.find(({ key }) => key === metric)?.label ?? metric;
  const place = typeof within === 'number' ? systems[within] : within && `the ${within}`;
  const words: ConditionWords[] = [];
  const add = (said: string, removal: Filter): void => void words.push({ text: said, removal });
  if (text?.trim())
    add(`“${text.trim()}” in ${place ?? 'any text'}`, { text: undefined, within: undefined });
  if (phrase) add(`the phrase “${phrase}”`, { phrase: undefined });
  if (document !== undefined) add(`document ${document}`, { document: undefined });
  for (const [name, value] of Object.entries(labels)) {
    if (value === undefined) continue;
    add(`${name} ${value || '(blank)'}`, { labels: { ...labels, [name]: undefined } });
  }
  if (isBounded(length)) add(`${boundsText(length)} words`, { length: undefined });
  if (isBounded(score)) {
    add(`${labelOf(score.metric)} of ${systems[score.system]} ${boundsText(score)}`, {
      score: undefined,
    });
  }
  if (wins) {
    add(`${systems[wins.system]} beats ${systems[wins.rival]} on ${labelOf(wins.metric)}`, {
      wins: undefined,
    });
  }
  return words;
}

export function selectionCautions(filter: Filter): Notice[] {
  const caution = 'These segments were picked by their scores, so tests on them prove nothing.';
  return selectsByScore(filter) ? [noticeOf('picked-by-score', caution)] : [];
}

/** Which segments a result is of, unless it is of all. */
export function filterInWords(
  filter: Filter,
  segments: Segments,
  measurements: Measurements,
): string | undefined {
  if (!segments) return undefined;
  const conditions = conditionsInWords(filter, measurements).map(({ text }) => text);
  const kept = `${segments.length.toLocaleString('en')} of ${plural(measurements.segments, 'segment')}`;
  return `${conditions.join('; ')} (${kept})`;
}
