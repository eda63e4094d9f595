import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative addresses let the site live under any sub-path.
  base: './',
  build: { outDir: 'dist/site', target: 'es2022', chunkSizeWarningLimit: 800 },
  worker: { format: 'es' },
  test: {
    // Generous, so that a busy machine is never the reason for a failure.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
    setupFiles: ['test/support/seed.ts'],
  },
});
