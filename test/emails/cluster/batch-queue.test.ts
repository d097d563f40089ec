import { Worker } from 'bullmq';
import { expect, onTestFinished, test } from 'vitest';
import { BatchQueue } from '../../../src/emails/cluster/batch-queue.js';
import { batchOptionsSchema, EARLIER_QUEUE, QUEUE } from '../../../src/emails/cluster/batch.js';
import { connect } from '../../../src/emails/cluster/connection.js';
import { createLog } from '../../../src/shared/log.js';
import { TestRedis } from '../../support/redis.js';

test("the earlier queue's finished batches are collected, and its waiting ones come back empty", async () => {
  const redis = await TestRedis.start();
  const link = await connect(redis.url, createLog('off'));
  onTestFinished(() => (link.connection.disconnect(), redis.kill()));
  const batch = { options: batchOptionsSchema.parse({}), tasks: [], isSuspect: false };
  const queue = new BatchQueue(link, 'job');
  const [finished, waiting] = [await queue.add(batch), await queue.add(batch)];
  const worker = new Worker(QUEUE, null, link);
  const job = await worker.getNextJob('token', { block: false });
  await job.moveToCompleted({ records: [], worker: 'earlier' }, 'token', false);
  await worker.close(true);
  for (const key of await link.connection.keys('*'))
    await link.connection.rename(key, key.replace(QUEUE, EARLIER_QUEUE));

  const ids = [finished, waiting];
  expect((await queue.ids()).sort()).toEqual(ids.toSorted());
  expect(await Promise.all(ids.map((id) => queue.stateOf(id)))).toEqual(['over', 'over']);
  expect(await Promise.all(ids.map((id) => queue.outcome(id)))).toEqual([
    { records: [], worker: 'earlier' },
    { records: [] },
  ]);
  for (const id of ids) await queue.remove(id);
  expect(await new BatchQueue(link, 'job').ids()).toEqual([]);
});
