// What one rater is shown. Nothing in it depends on the systems' names or their order.
import { CotejoError } from '../base/errors.ts';
import { hashOf } from '../base/hash.ts';
import { plural } from '../base/wording.ts';
import type { Category } from '../import/ratings/scale.ts';
import { pairId, partsOf } from './answer.ts';
import { plannedSegments, type Item, type Items } from './items.ts';
import { namesOf, type Plan, type Rater, type RaterLanguage } from './plan.ts';
import type { ShownFinding } from './record-format.ts';

const MAX_TASKS = 50_000;

export interface Task {
  item: string;
  source: string;
  /** One to rate, or two to rank, in the order in which they are shown. */
  translations: string[];
  /** A pair is shown against the order of its hashes. */
  isSwapped?: boolean;
  findings?: ShownFinding[];
}

export interface Assignment {
  /** The plan's id. */
  study: string;
  rater: Rater;
  scale: readonly Category[];
  language: RaterLanguage;
  instructions: string;
  /** There is no source, so tasks show a reference in its place. */
  showsReference: boolean;
  hasFindings: boolean;
  sourceLang?: string;
  lang?: string;
  /** Ratings and then rankings, each in the rater's own random order. */
  tasks: Task[];
}

/** The ids of the translations to rate, and of the pairs to rank. Equal texts are not ranked. */
export function plannedItems(items: Items, plan: Plan): { rated: string[]; ranked: string[] } {
  const [rated, ranked] = [new Set<string>(), new Set<string>()];
  for (const segment of plannedSegments(items.bed, plan)) {
    const ids = [...new Set(items.systems.map((system) => items.grid[system][segment].id))];
    ids.forEach((id, at) => {
      if (plan.scale.length > 0) rated.add(id);
      if (plan.ranking) for (const other of ids.slice(at + 1)) ranked.add(pairId(id, other));
    });
    if (rated.size + ranked.size > MAX_TASKS) {
      throw new CotejoError(
        'too-large',
        `A rater may be given ${plural(MAX_TASKS, 'item')}, and this would be more. Choose a ` +
          'sample, or fewer systems.',
      );
    }
  }
  return { rated: [...rated], ranked: [...ranked] };
}

export interface AssignmentOptions {
  sourceLang?: string;
  lang?: string;
  findingsOf?: (item: Item) => readonly ShownFinding[];
}

export function assignmentFor(
  items: Items,
  plan: Plan,
  rater: Rater,
  { sourceLang, lang, findingsOf }: AssignmentOptions = {},
): Assignment {
  const hasFindings = plan.showFindings && findingsOf !== undefined;
  const taskOf = (item: string, lot: string): Task => {
    const shown = partsOf(item).flatMap((id) => items.byId.get(id) ?? []);
    const isSwapped = shown.length === 2 && parseInt(lot.slice(-1), 16) % 2 === 1;
    if (isSwapped) shown.reverse();
    const findings = hasFindings && shown.length === 1 ? findingsOf(shown[0]) : undefined;
    return {
      item,
      source: shown[0].source,
      translations: shown.map(({ translation }) => translation),
      ...(isSwapped && { isSwapped }),
      ...(findings && {
        findings: findings.map(({ severity, message }) => ({ severity, message })),
      }),
    };
  };
  const shuffled = (ids: string[]): Task[] =>
    ids
      .map((item) => ({ item, lot: hashOf([namesOf(rater)[0], item]) }))
      .sort((a, b) => (a.lot < b.lot ? -1 : 1))
      .map(({ item, lot }) => taskOf(item, lot));
  const { rated, ranked } = plannedItems(items, plan);
  const { id: study, scale, language, instructions } = plan;
  const showsReference = !items.bed.source;
  return {
    ...{ study, rater, scale, language, instructions, showsReference, hasFindings, lang },
    sourceLang: showsReference ? lang : sourceLang,
    tasks: [...shuffled(rated), ...shuffled(ranked)],
  };
}

/** Ends the names of a rater's files. It keeps similar names apart, and says nothing of the study. */
export function fileTag({ study, rater }: Pick<Assignment, 'study' | 'rater'>): string {
  return hashOf([study, namesOf(rater)[0]]).slice(0, 6);
}
