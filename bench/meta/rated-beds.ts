// The shared beds that have human scores, measured with many metrics.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../../scripts/files.ts';
import { readHumanScores } from '../../src/import/ratings/read-scores.ts';
import type { HumanScores } from '../../src/import/ratings/scores.ts';
import { assembleBed, draftBed } from '../../src/import/read.ts';
import { measure } from '../../src/metrics/engine/measure.ts';
import type { Measurements } from '../../src/metrics/measurements.ts';
import type { InputFile } from '../../src/model/draft.ts';
import type { TestBed } from '../../src/model/testbed.ts';
import { bedFiles, bedPath } from '../beds.ts';

/** Each bed's target language. */
export const RATED_BEDS: Record<string, string> = {
  'ted-zh-en-mqm': 'en',
  'biomqm-es-en': 'en',
  'wmt12-es-en-rank': 'en',
  'biomqm-en-es': 'es',
  'wmt12-en-es-rank': 'es',
  'wmt21-en-de-mqm': 'de',
  'wmt24-en-zh-esa': 'zh',
};

export const CACHE = fromRoot('build/annotations');

export interface RatedBed {
  name: string;
  bed: TestBed;
  measurements: Measurements;
  human: HumanScores;
}

function fileAt(path: string): InputFile {
  return { path, bytes: readFileSync(path) };
}

export async function measureRatedBed(name: string, metrics: string[]): Promise<RatedBed> {
  const texts = [
    join(bedPath(name), 'source.txt'),
    ...bedFiles(name, 'refs'),
    ...bedFiles(name, 'systems'),
  ];
  const bed = assembleBed(await draftBed(texts.map(fileAt)));
  const { scores } = await readHumanScores(fileAt(join(bedPath(name), 'human.tsv')), bed);
  return {
    name,
    bed,
    human: scores,
    measurements: await measure(bed, { metrics, lang: RATED_BEDS[name], cache: CACHE }),
  };
}
