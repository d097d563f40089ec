import { defineConfig } from 'vitest/config';
import { portableTests } from './scripts/portable-tests.js';

/** By `--mode`. */
const SUBSETS = {
  portable: portableTests,
  quick: () =>
    [
      'emails/{io/input,io/output,read,site,suppression}',
      'listings/{fields,signals}',
      'unsubscribe/{message,policy}',
    ].map((folder) => `test/${folder}/**/*.test.ts`),
};

export default defineConfig(({ mode }) => ({
  test: {
    include: SUBSETS[mode]?.() ?? ['test/**/*.test.ts'],
    // Crawls wait through real backoffs and timeouts. These limits only catch a hang.
    testTimeout: 120_000,
    hookTimeout: 240_000,
    maxWorkers: 3,
  },
}));
