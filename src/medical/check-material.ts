// Checks each translation in its own language, and gives the findings their places and decisions.
import { groupBy } from '../base/memo.ts';
import type { Notice } from '../base/notices.ts';
import { checkBed, type CheckOptions as RuleOptions } from '../clinical/check-bed.ts';
import { StoredIds } from '../clinical/finding-ids.ts';
import { KIND_NAMES } from '../model/finding-kinds.ts';
import {
  textsOf,
  type CheckResult,
  type CoveredResult,
  type Decisions,
  type Finding,
} from '../model/finding.ts';
import { validateBed, type TestBed } from '../model/testbed.ts';
import type { Material } from './material.ts';
import type { Wanted } from './opening/links.ts';

export interface MaterialOptions extends Omit<RuleOptions, 'accepted'> {
  decisions?: Decisions;
  model?: boolean;
  cache?: boolean | string;
  assetsUrl?: string | URL;
  /** The user's lists for a bed's languages, where they are yet to be read. */
  listsFor?(bed: TestBed, languages: Wanted): Promise<Pick<RuleOptions, 'glossary' | 'drugs'>>;
}

function decided(
  findings: Finding[],
  stored: StoredIds,
  decisions: Decisions,
  texts: (finding: Finding) => string[],
): Finding[] {
  return [...groupBy(findings, ({ segment }) => String(segment)).values()].flatMap((row) =>
    stored.match(row, texts).map((id, i) => {
      const decision = id === undefined ? undefined : decisions[id];
      return {
        ...row[i],
        accepted: id !== undefined,
        ...(decision && decision !== 'closed' && { decision }),
      };
    }),
  );
}

function distinct(notices: readonly Notice[]): Notice[] {
  return [...new Map(notices.map((notice) => [notice.message, notice])).values()];
}

export async function checkMaterial(
  material: Material,
  { decisions = {}, listsFor, model = true, ...options }: MaterialOptions,
): Promise<CoveredResult> {
  const stored = new StoredIds(Object.keys(decisions));
  const results: CheckResult[] = [];
  const systems: CoveredResult['systems'] = [];
  for (const { bed, places, lang, sourceLang } of material.beds) {
    validateBed(bed);
    const languages = { lang, sourceLang };
    const lists = await listsFor?.(bed, languages);
    const ruled = await checkBed(bed, { ...options, ...languages, ...lists });
    const result = model
      ? await (await import('../clinical/meaning/with-meaning.ts')).withMeaning(bed, ruled, options)
      : ruled;
    results.push(result);
    result.systems.forEach((system, index) => {
      const findings = decided(system.findings, stored, decisions, (one) =>
        textsOf(bed, index, one),
      ).map(({ segment, ...rest }) => ({
        segment,
        place: places?.[segment - 1] || `Segment ${segment}`,
        ...rest,
      }));
      systems.push({ ...system, lang: result.lang, findings });
    });
  }
  const shared = (side: 'lang' | 'sourceLang'): string | null =>
    results.every((one) => one[side] === results[0][side]) ? results[0][side] : null;
  const checked = results.reduce((sum, one) => sum + one.segments * one.systems.length, 0);
  return {
    lang: shared('lang'),
    sourceLang: shared('sourceLang'),
    segments: Math.max(...results.map(({ segments }) => segments)),
    systems,
    notChecked: KIND_NAMES.filter((kind) =>
      results.some(({ notChecked }) => notChecked.includes(kind)),
    ),
    coverage: { checked, unchecked: material.unchecked },
    notices: distinct([...material.notices, ...results.flatMap(({ notices }) => notices)]),
  };
}
