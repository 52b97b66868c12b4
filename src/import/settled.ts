// The command and the library cannot show a preview, so they stop where a page would ask.
import { CotejoError, refuseDoubt } from '../base/errors.ts';
import { fileNameOf } from '../files/paths.ts';
import type { Choices, Draft } from '../model/draft.ts';
import type { TestBed } from '../model/testbed.ts';
import { assembleBed } from './assemble.ts';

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

export function settledBed(draft: Draft): TestBed {
  const { files, parts, lang, sourceLang, notices } = draft;
  const doubt = [...files, ...parts].find((one) => one.doubt)?.doubt;
  if (doubt) refuseDoubt(doubt);
  return {
    ...assembleBed(draft),
    ...(lang && { lang }),
    ...(sourceLang && { sourceLang }),
    notices,
  };
}
