import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/setup.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Browser tests mostly wait, so no core is kept free.
    maxWorkers: '100%',
    // Only there to end a hang: speed is measured in bench/.
    testTimeout: 180_000,
    hookTimeout: 600_000,
  },
});
