// Bundles the packet's script and styles into strings, with the hashes that its policy names.
import { createHash } from 'node:crypto';
import { bundleScript } from './bundle.ts';
import { fromRoot, writeGenerated } from './files.ts';

function policyHash(text: string): string {
  return `sha256-${createHash('sha256').update(text).digest('base64')}`;
}

export async function buildPacket(): Promise<void> {
  const { script: code, style } = await bundleScript(fromRoot('web/rating/packet/main.ts'));
  // Lit's templates hold "<!--", which would change how the element around them is parsed.
  const script = code.replace(/<(?=!--|\/?script)/gi, '\\x3c');
  const app = { script, style, scriptHash: policyHash(script), styleHash: policyHash(style) };
  writeGenerated(
    fromRoot('src/rating/generated/packet-app.ts'),
    `export default ${JSON.stringify(app)};\n`,
  );
}
