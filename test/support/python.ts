// sacreBLEU, MeCab and SentencePiece themselves, which some tests take their expected values from.
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';

const FINDS_ALL =
  'import importlib.util as u; exit(not all(map(u.find_spec, ["sacrebleu", "ipadic", "sentencepiece"])))';

const python = [join(import.meta.dirname, '../../training/.venv/bin/python'), 'python3'].find(
  (program) => spawnSync(program, ['-c', FINDS_ALL]).status === 0,
);

export const hasPeers = python !== undefined;

export const HOW_TO_GET_PEERS =
  "Python lacks the reference scorers: pip install 'sacrebleu[ja]==2.6.0' sentencepiece";

/** Gives JSON to a script of test/oracles, and reads the JSON that it prints. */
export function askPython(script: string, request: unknown) {
  const printed = execFileSync(python!, [join(import.meta.dirname, '../oracles', script)], {
    input: JSON.stringify(request),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    env: { ...process.env, OPENBLAS_NUM_THREADS: '1' },
  });
  return JSON.parse(printed);
}
