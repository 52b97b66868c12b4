// The step from a preview to a study: all that the study knows of a system stays with that system.
import CRC32 from 'crc-32';
import { plural } from '../../src/base/wording.ts';
import type { Draft } from '../../src/model/draft.ts';
import type { TestBed } from '../../src/model/testbed.ts';
import { openRound, withRound } from '../../src/rating/open.ts';
import { emptyStudy, readSection, withSection, type Study } from '../../src/storage/study.ts';
import type { Corrections } from '../../src/study/corrections.ts';
import { humanInputsOf } from '../../src/study/human-files.ts';
import { followSystems, HUMAN_SCORES } from '../../src/study/human-scores.ts';
import type { Given } from '../../src/study/preview.ts';
import { renamesOf, type Names } from '../../src/study/renaming.ts';
import { loadScores } from '../correlation/sources.ts';
import { activity } from '../state/activity.ts';
import { store } from '../state/store.ts';

interface Earlier {
  study: Study;
  names: Names;
}

function formerNamesOf(
  earlier: Earlier | undefined,
  names: Names,
  { parts }: Corrections,
): Study['formerNames'] {
  return Object.entries(names).flatMap(([key, part]) => {
    if (part?.role !== 'system') return [];
    const was = earlier?.names[key]?.name;
    const kept = earlier?.study.formerNames?.find(({ name }) => name === was)?.former;
    const former = kept ?? parts[key]?.former ?? was ?? part.name;
    return former === part.name ? [] : { name: part.name, former };
  });
}

/** Undefined where ratings would be lost, and the user would rather not. */
export function revisedStudy(
  earlier: Earlier | undefined,
  change: Pick<Study, 'name' | 'settings'> & { bed: TestBed },
  names: Names,
  corrections: Corrections,
): Study | undefined {
  const formerNames = formerNamesOf(earlier, names, corrections);
  let study: Study = { ...(earlier?.study ?? emptyStudy()), ...change, formerNames };
  if (!earlier?.study.bed) return study;
  const renames = renamesOf(earlier.names, names, 'system');
  const round = openRound(earlier.study)?.round;
  if (round) {
    const leftOut = round.plan.leftOut.map((name) => renames.get(name) ?? name);
    study = withRound(study, { ...round, plan: { ...round.plan, leftOut } });
  }
  const stored = readSection(study, HUMAN_SCORES);
  if (!stored) return study;
  const { files, lost } = followSystems(stored, [earlier.study.bed, change.bed], renames);
  const question = `${plural(lost, 'human score')} of outputs that have now changed will be removed. Go on?`;
  return lost === 0 || confirm(question) ? withSection(study, HUMAN_SCORES, files) : undefined;
}

/** For each study, the files and sheets that it has had, so that removed scores do not come back. */
const adopted = new WeakMap<object, Set<string>>();

export async function adoptHumanScores(given: Given, draft: Draft): Promise<void> {
  const known = adopted.get(store.saver) ?? new Set();
  adopted.set(store.saver, known);
  for (const input of humanInputsOf(given, draft)) {
    const { file, sheet } = input;
    const key = JSON.stringify([file.path, sheet, CRC32.buf(file.bytes)]);
    if (known.has(key)) continue;
    await activity.alongside('Reading human scores', async () => {
      await loadScores(input);
      known.add(key);
    });
  }
}
