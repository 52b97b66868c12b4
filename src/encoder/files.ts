import { CotejoError } from '../base/errors.ts';

/** Gives bytes of one of a model's files: all of them, or those from `start` up to `end`. */
export type ReadModelFile = (name: string, start?: number, end?: number) => Promise<Uint8Array>;

export async function readJson(read: ReadModelFile, name: string): Promise<unknown> {
  const text = new TextDecoder().decode(await read(name));
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw badModel(`${name} is not JSON`, cause);
  }
}

export function badModel(problem: string, cause?: unknown): CotejoError {
  return new CotejoError('bad-asset', `The model cannot be used: ${problem}.`, { cause });
}
