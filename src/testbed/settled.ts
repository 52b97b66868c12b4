// The command and the library cannot show a preview, so they stop where a page would ask.
import { CotejoError } from '../errors.ts';
import { assembleBed } from './assemble.ts';
import type { Choices, Draft } from './draft.ts';
import { fileNameOf } from './paths.ts';
import type { TestBed } from './testbed.ts';

export interface ReadBed extends TestBed {
  warnings: string[];
}

/** A misspelt name would otherwise leave the guess in place without a word. */
export function checkColumns({ parts }: Draft, columns: Choices['columns'] = {}): void {
  const names = parts.flatMap(({ label, name, path = '', place }) => [
    label ?? fileNameOf(path),
    name,
    ...(place?.kind === 'cells' ? [String(place.column), place.header] : []),
  ]);
  const known = new Set(names.map((name) => name.toLowerCase()));
  const unknown = Object.keys(columns).find((name) => !known.has(name.toLowerCase()));
  if (unknown === undefined) return;
  const labels = [...new Set(parts.map(({ label, name }) => `"${label ?? name}"`))].join(', ');
  throw new CotejoError('bad-option', `There is no column "${unknown}". Choose from ${labels}.`);
}

export function settledBed(draft: Draft): ReadBed {
  const { files, parts, lang, sourceLang, warnings } = draft;
  const doubt = [...files, ...parts].find((one) => one.doubt)?.doubt;
  if (doubt) throw new CotejoError('bad-input', doubt);
  const undirected = parts.find(
    (part) => part.role === 'score' && part.higherIsBetter === undefined,
  );
  if (undirected) {
    const { name, origin } = undirected;
    throw new CotejoError(
      'bad-input',
      `Say which way the scores in ${origin} run: --higher-is-better "${name}" or ` +
        `--lower-is-better "${name}".`,
    );
  }
  return {
    ...assembleBed(draft),
    ...(lang && { lang }),
    ...(sourceLang && { sourceLang }),
    warnings,
  };
}
