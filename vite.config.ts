// The static site. The library and the command are built by scripts/build-package.ts.
import { defineConfig } from 'vite';

export default defineConfig({
  root: 'web',
  base: './',
  build: { outDir: process.env.COTEJO_SITE ?? '../site', emptyOutDir: true, target: 'es2022' },
});
