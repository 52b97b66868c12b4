import type { Batch } from '../batch.ts';
import type { Structures } from './structures.ts';

function unanalysed(): never {
  throw new Error('A linguistic metric needs the linguistic jobs.');
}

/** The linguistic jobs make them, so that the core's worker carries none of their code. */
export function structuresOf(batch: Batch, make: () => Structures = unanalysed): Structures {
  return batch.once('structures', make);
}
