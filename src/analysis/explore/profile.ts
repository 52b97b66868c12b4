// How systems do at each linguistic level, and which types they lose.
import { importsOf } from '../../annotate/availability.ts';
import { measure, type MeasureOptions } from '../../metrics/engine/measure.ts';
import { totalScore, type TypeScores } from '../../metrics/measurements.ts';
import { textsOfSegments } from '../../model/subset.ts';
import type { TestBed } from '../../model/testbed.ts';

/** From words up to discourse. All are overlaps from 0 to 100, so they can share an axis. */
const ASPECTS = {
  ol: 'Words',
  'sp-op-all': 'Parts of speech',
  'sp-oc-all': 'Chunks',
  'cp-oc-all': 'Phrases',
  'dp-or-all': 'Relations',
  'ne-oe-all': 'Entities',
  'sr-or-all': 'Roles',
  'dr-or-all': 'Discourse',
};

export interface Aspect {
  id: string;
  name: string;
  /** The metric's own. */
  label: string;
  /** For each system. */
  scores: (number | null)[];
  /** Of the systems that have a score. */
  mean: number | null;
  types?: TypeScores[];
}

export interface Profile {
  aspects: Aspect[];
  /** Why some are missing, and the way out. */
  reasons: string[];
}

export async function profileOf(
  bed: TestBed,
  segments: ArrayLike<number> | undefined,
  options: MeasureOptions,
): Promise<Profile> {
  const texts = segments ? textsOfSegments(bed, segments) : { ...bed, outside: undefined };
  // Universal tags are easier to read, but an import may have only its own.
  const tags = importsOf(bed)?.lacking.upos ? '' : ':tags=universal';
  const names = Object.keys(ASPECTS).map((id) => (id === 'sp-op-all' ? id + tags : id));
  const { metrics } = await measure(texts, {
    ...options,
    metrics: names,
    breakdown: true,
  });
  const aspects = Object.entries(ASPECTS).flatMap(([id, name], index) => {
    const metric = metrics[index];
    if (metric.unavailable) return [];
    const scores = bed.systems.map((_, system) => totalScore(metric, system));
    const known = scores.filter((score) => score !== null);
    const mean = known.length > 0 ? known.reduce((a, b) => a + b) / known.length : null;
    return {
      id,
      name,
      label: metric.label.replace(/ \(.*/, ''),
      scores,
      mean,
      types: metric.breakdown,
    };
  });
  return {
    aspects,
    reasons: [...new Set(metrics.flatMap(({ unavailable }) => unavailable ?? []))],
  };
}

/** The references' words of a type, and how many of them an output lacks there. */
export interface Lost {
  /** It differs between systems where each is closest to another reference. */
  wanted: number;
  lost: number;
}

export interface Loss {
  type: string;
  /** For each of the systems asked for. Undefined where its references have no such word. */
  sides: (Lost | undefined)[];
}

/** The types of which the first system loses the most words come first. */
export function lossesOf(types: TypeScores[], systems: number[]): Loss[] {
  const wanted = systems.map((system) =>
    types[system].filter(({ inReference }) => inReference > 0),
  );
  const losses = [...new Set(wanted.flat().map(({ type }) => type))].map((type) => ({
    type,
    sides: wanted.map((own) => {
      const found = own.find((one) => one.type === type);
      return found && { wanted: found.inReference, lost: found.inReference - found.matched };
    }),
  }));
  return losses.sort((a, b) => (b.sides[0]?.lost ?? 0) - (a.sides[0]?.lost ?? 0));
}
