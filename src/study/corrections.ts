// What the user has said about the files in the preview.
import type { Choices, Draft, Part } from '../model/draft.ts';

export interface PartCorrection extends Partial<Pick<Part, 'role' | 'name' | 'higherIsBetter'>> {
  /** For outside scores: the key of their system's part, which outlasts its name. */
  owner?: string;
  /** For a renamed part: what its file calls it. */
  former?: string;
}

export interface Corrections extends Pick<Choices, 'files' | 'encoding' | 'lang' | 'sourceLang'> {
  /** By a part's key. */
  parts: Readonly<Record<string, PartCorrection | undefined>>;
  /** The messages of the doubts that the user has waved through. */
  confirmed: readonly string[];
}

export const NO_CORRECTIONS: Corrections = { parts: {}, confirmed: [] };

/** As the readers take them. */
export function choicesOf({ files, encoding, lang, sourceLang, parts }: Corrections): Choices {
  const chosen = Object.entries(parts).map(([key, { role, name } = {}]) => [
    key,
    { ...(role && { role }), ...(name && { name }) },
  ]);
  return { files, encoding, lang, sourceLang, parts: Object.fromEntries(chosen) };
}

export function correctPart(
  corrections: Corrections,
  draft: Draft,
  part: Part,
  change: PartCorrection,
): Corrections {
  const parts = { ...corrections.parts };
  const former = change.name === undefined ? {} : { former: parts[part.key]?.former ?? part.name };
  parts[part.key] = { ...parts[part.key], ...former, ...change };
  if (change.higherIsBetter !== undefined) {
    for (const { key } of draft.parts.filter(
      (one) => one.role === 'score' && one.name === part.name,
    ))
      parts[key] = { ...parts[key], higherIsBetter: change.higherIsBetter };
  }
  return { ...corrections, parts };
}

function headerOf({ place }: Part): string | undefined {
  return place?.kind === 'cells' ? place.header.trim().toLowerCase() : undefined;
}

/**
 * A key numbers a column, which means nothing on another sheet or in a new copy of the file. There
 * a column is known by its header. Gives each earlier key's new one, or undefined if it is gone.
 */
export function movedKeys(
  before: Draft,
  after: Draft,
  changedPaths: readonly string[],
): Map<string, string | undefined> {
  const moves = new Map<string, string | undefined>();
  for (const part of before.parts) {
    const header = headerOf(part);
    if (header === undefined || !changedPaths.includes(part.path ?? '')) continue;
    const isLike = (other: Part): boolean =>
      other.path === part.path && headerOf(other) === header && other.label === part.label;
    const matches = after.parts.filter(isLike);
    const isKnown = header !== '' && matches.length === 1;
    moves.set(part.key, isKnown ? matches[0].key : undefined);
  }
  return moves;
}

export function withMovedKeys<T>(
  byKey: Readonly<Record<string, T>>,
  moves: ReadonlyMap<string, string | undefined>,
): Record<string, T> {
  const moved = Object.entries(byKey).flatMap(([key, value]) => {
    const to = moves.has(key) ? moves.get(key) : key;
    return to === undefined ? [] : [[to, value] as const];
  });
  return Object.fromEntries(moved);
}

export function movedCorrections(
  corrections: Corrections,
  moves: ReadonlyMap<string, string | undefined>,
): Corrections {
  const parts = withMovedKeys(corrections.parts, moves);
  for (const [key, part] of Object.entries(parts)) {
    if (part?.owner && moves.has(part.owner))
      parts[key] = { ...part, owner: moves.get(part.owner) };
  }
  return { ...corrections, parts };
}
