import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['bench/mailbox/*.bench.ts'], testTimeout: 3_600_000, hookTimeout: 240_000 },
});
