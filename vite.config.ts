// The static site. The library and the command are built by scripts/build-package.ts.
import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { ON_DEMAND_CACHE, ON_DEMAND_LIST } from './web/state/on-demand.ts';

/** The program itself, which is kept on the first visit. Word lists and models are not. */
const PROGRAM_FILES = ['html', 'js', 'css', 'svg', 'webmanifest'];

/** The site holds the models, so it must carry their credits. */
const NOTICES = [
  'LICENSE',
  'NOTICE.md',
  'models/README.md',
  'models/meaning/README.md',
  'models/LICENSE-APACHE-2.0',
];

/** Scoring workers start from Blobs, and so inherit this policy. */
function securityPolicy(development: boolean): string {
  return [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "worker-src 'self' blob:",
    "connect-src 'self'",
    // The development server injects its styles.
    `style-src 'self'${development ? " 'unsafe-inline'" : ''}`,
    "img-src 'self' data:",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

const privateSite: Plugin = {
  name: 'cotejo-site',
  transformIndexHtml: (html, { server }) =>
    html.replace('{security-policy}', securityPolicy(server !== undefined)),
  generateBundle(_, bundle) {
    const isProgram = (name: string): boolean =>
      PROGRAM_FILES.some((extension) => name.endsWith(`.${extension}`));
    const source = JSON.stringify(Object.keys(bundle).filter((name) => !isProgram(name)));
    this.emitFile({ type: 'asset', fileName: ON_DEMAND_LIST, source });
    for (const fileName of NOTICES) {
      this.emitFile({ type: 'asset', fileName, source: readFileSync(fileName) });
    }
  },
};

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Cotejo',
    short_name: 'Cotejo',
    description: 'Evaluate machine translation without sending the text anywhere.',
    theme_color: '#0b6560',
    background_color: '#f8f6f1',
    icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
  },
  workbox: {
    globPatterns: [`**/*.{${PROGRAM_FILES.join()}}`, ON_DEMAND_LIST],
    maximumFileSizeToCacheInBytes: 8 * 2 ** 20,
    navigateFallback: null,
    inlineWorkboxRuntime: true,
    // A new version waits until every tab of the old one is closed, so none loses its files.
    skipWaiting: false,
    clientsClaim: true,
    runtimeCaching: [
      {
        urlPattern: ({ sameOrigin, url }) => sameOrigin && url.pathname.includes('/assets/'),
        handler: 'CacheFirst',
        options: {
          cacheName: ON_DEMAND_CACHE,
          // In the HTTP cache, a second try would queue behind a download that has stalled.
          fetchOptions: { cache: 'no-store' },
          matchOptions: { ignoreVary: true },
          plugins: [
            {
              // A sign-in page in place of a model must not be kept for ever.
              cacheWillUpdate: async ({ response }) =>
                response.ok && !response.headers.get('content-type')?.includes('html')
                  ? response
                  : null,
            },
          ],
        },
      },
    ],
  },
});

export default defineConfig({
  root: 'web',
  base: './',
  plugins: [privateSite, offline],
  // Finding a library only when its view opens would reload the page, and lose the study.
  optimizeDeps: { entries: ['**/*.ts'] },
  build: {
    outDir: process.env.COTEJO_SITE ?? '../site',
    emptyOutDir: true,
    target: 'es2022',
    assetsInlineLimit: 0,
    license: { fileName: 'third-party-licences.md' },
  },
});
