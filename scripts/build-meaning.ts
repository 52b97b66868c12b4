// Describes the meaning model's files, so that the code knows them without loading them.
import { readFileSync } from 'node:fs';
import CRC32 from 'crc-32';
import { fromRoot, writeGenerated } from './files.ts';

export function buildMeaning(): void {
  const read = (name: string): Buffer => readFileSync(fromRoot('models/meaning', name));
  const { cotejo, ...bert } = JSON.parse(read('config.json').toString());
  const files = ['tokenizer.json', ...cotejo.files].map((name) => {
    const bytes = read(name);
    return { name, size: bytes.length, checksum: CRC32.buf(bytes) };
  });
  const constants = {
    BERT_CONFIG: bert,
    FILES: files,
    WEIGHTS_VERSION: cotejo.version,
    LANGUAGES: cotejo.languages,
    PLACES: cotejo.places,
    HEAD_LAYERS: cotejo.layers,
    BERTSCORE_LAYER: cotejo.bertscore_layer,
    WINDOW: cotejo.window,
    THRESHOLD: cotejo.threshold,
  };
  const lines = Object.entries(constants).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`,
  );
  writeGenerated(fromRoot('src/encoder/generated/manifest.ts'), lines.join(''));
}
