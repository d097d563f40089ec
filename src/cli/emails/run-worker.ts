import { z } from 'zod';
import { loadCluster, machineOptionsSchema, redisUrlSchema, wholeNumber } from '../../emails/index.js';
import { findChromium, GET_CHROMIUM } from '../../shared/browser/find-chromium.js';
import { createLog } from '../../shared/log.js';
import { parseOptions } from '../../shared/parse-options.js';
import type { Flags } from '../common-flags.js';
import { keepHeapLean } from '../lean-heap.js';

export const workerOptionsSchema = z.strictObject({
  ...machineOptionsSchema.shape,
  redis: redisUrlSchema.prefault(true),
  stallTimeout: wholeNumber(1, 3600).default(30),
});

/** `leadsieve worker`: runs until it is stopped. */
export async function runWorker(flags: Flags, signal: AbortSignal): Promise<void> {
  const { redis, stallTimeout, ...machine } = parseOptions(workerOptionsSchema, flags);
  keepHeapLean();
  const log = createLog(machine.logLevel ?? 'info');
  const { BatchWorker, connect, placeOf } = await loadCluster();
  const link = await connect(redis, log);
  try {
    if (!machine.browserPath && !(await findChromium()))
      log.warning(`No Chromium was found, so this worker cannot render. This gets one: ${GET_CHROMIUM}`);
    log.info(`Taking batches from Redis at ${placeOf(redis)}.`);
    await new BatchWorker(link, { machine, stallTimeoutMs: stallTimeout * 1000, log, signal }).run();
  } finally {
    link.connection.disconnect();
  }
}
