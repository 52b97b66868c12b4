import { build, type Rolldown } from 'vite';

/** An entry and all that it imports, as one plain script and one style sheet. */
export async function bundleScript(entry: string): Promise<{ script: string; style: string }> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      target: 'es2022',
      lib: { entry, formats: ['iife'], name: 'bundle', cssFileName: 'bundle' },
    },
  })) as Rolldown.RolldownOutput[];
  const style = output.map((file) => (file.type === 'asset' ? file.source : '')).join('');
  return { script: output[0].code, style };
}
