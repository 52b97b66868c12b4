// From what the user gave and corrected to a test bed, or to the reason why there is none yet.
import { CotejoError, messageOf } from '../base/errors.ts';
import { FileError, assembleBed, draftBed, draftPasted } from '../import/read.ts';
import type { Draft, InputFile } from '../model/draft.ts';
import type { TestBed } from '../model/testbed.ts';
import { choicesOf, type Corrections } from './corrections.ts';
import { earlierBed } from './earlier-bed.ts';
import { settleScores } from './score-columns.ts';

/** `bed` is that of a study which the files are added to. */
export type Given = { files: readonly InputFile[]; bed?: TestBed } | { cells: string };

/** `path` is the file that could not be read, if it is one. */
export interface Problem {
  message: string;
  path?: string;
  isEncoding?: boolean;
}

export interface Preview {
  draft?: Draft;
  bed?: TestBed;
  problem?: Problem;
  /** What the user must answer before the bed is scored, since a wrong guess would change results. */
  question?: string;
}

async function draftOf(given: Given, corrections: Corrections): Promise<Draft> {
  const earlier = 'files' in given && given.bed ? earlierBed(given.bed) : undefined;
  const parts = { ...corrections.parts };
  for (const [key, settled] of Object.entries(earlier?.settled ?? {})) {
    parts[key] = { ...settled, ...parts[key] };
  }
  const all = { ...corrections, parts };
  const draft = await ('cells' in given
    ? draftPasted(given.cells, choicesOf(all))
    : draftBed(given.files, choicesOf(all), earlier?.reading));
  settleScores(draft.parts, all);
  for (const one of [...draft.files, ...draft.parts]) {
    if (one.doubt && corrections.confirmed.includes(one.doubt.message)) delete one.doubt;
  }
  return draft;
}

function questionOf({ files, parts }: Draft): string | undefined {
  const undirected = parts.find(
    (part) => part.role === 'score' && part.higherIsBetter === undefined,
  );
  if (undirected) return `Say above whether higher or lower is better for “${undirected.name}”.`;
  const doubt = [...files, ...parts].find((one) => one.doubt)?.doubt;
  return doubt && `Correct or confirm the guess above. ${doubt.message}`;
}

export async function previewOf(given: Given, corrections: Corrections): Promise<Preview> {
  let draft: Draft | undefined;
  try {
    draft = await draftOf(given, corrections);
    const earlier = 'files' in given ? given.bed : undefined;
    const notices = [...(earlier?.notices ?? []), ...draft.notices].filter(
      ({ message }, at, all) => all.findIndex((one) => one.message === message) === at,
    );
    const bed = { ...assembleBed(draft), ...(notices.length > 0 && { notices }) };
    return { draft, bed, question: questionOf(draft) };
  } catch (error) {
    const path = error instanceof FileError ? error.path : undefined;
    const isEncoding = error instanceof CotejoError && error.code === 'bad-encoding';
    return { draft, problem: { message: messageOf(error), path, isEncoding } };
  }
}
