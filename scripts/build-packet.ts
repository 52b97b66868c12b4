// Bundles the packet's script and styles into strings, with the hashes that its policy names.
import { createHash } from 'node:crypto';
import { build, type Rolldown } from 'vite';
import { fromRoot, writeGenerated } from './files.ts';

function policyHash(text: string): string {
  return `sha256-${createHash('sha256').update(text).digest('base64')}`;
}

export async function buildPacket(): Promise<void> {
  const entry = fromRoot('web/rating/packet/main.ts');
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      target: 'es2022',
      lib: { entry, formats: ['iife'], name: 'packet', cssFileName: 'packet' },
    },
  })) as Rolldown.RolldownOutput[];
  // Lit's templates hold "<!--", which would change how the element around them is parsed.
  const script = output[0].code.replace(/<(?=!--|\/?script)/gi, '\\x3c');
  const style = output.map((file) => (file.type === 'asset' ? file.source : '')).join('');
  const app = { script, style, scriptHash: policyHash(script), styleHash: policyHash(style) };
  writeGenerated(
    fromRoot('src/review/generated/packet-app.ts'),
    `export default ${JSON.stringify(app)};\n`,
  );
}
