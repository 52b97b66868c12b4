// sacreBLEU downloads its SentencePiece models. We read what it has kept, or what the user gives.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { readBytes } from '../files.ts';
import { Stop } from './stop.ts';

export const SPM_MODEL_FILES: Readonly<Record<string, string>> = {
  spm: 'sacrebleu_tokenizer_spm.model',
  flores101: 'sacrebleu_tokenizer_spm.model',
  flores200: 'flores200sacrebleuspm',
  'spBLEU-1K': 'spbleu-1k_tokenizer_spm.model',
};

export function readSpmModel(tokenizer: string, given: string | undefined): Uint8Array {
  const folder = process.env.SACREBLEU ?? join(homedir(), '.sacrebleu');
  const kept = join(folder, 'models', SPM_MODEL_FILES[tokenizer]);
  if (given !== undefined || existsSync(kept)) return readBytes(given ?? kept);
  throw new Stop(
    `The tokenizer ${tokenizer} needs its SentencePiece model, and Cotejo downloads nothing. ` +
      `Give the file with --spm-model, or put it at ${kept}, where sacreBLEU keeps it.`,
  );
}
