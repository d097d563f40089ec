import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Crawls wait through real backoffs and timeouts. These limits only catch a hang.
    testTimeout: 120_000,
    hookTimeout: 240_000,
    maxWorkers: 3,
  },
});
