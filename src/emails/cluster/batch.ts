import { z } from 'zod';
import { crawlOptionsSchema, machineOptionsSchema, searchOptionsSchema } from '../options.js';
import { siteRecordSchema } from '../result/site-record.js';

/** The format's version is in the queue's name, so a worker never takes a batch that it cannot read. */
export const QUEUE = 'batches-v2';
/** That of release 0.2.0. Its finished batches are still collected. */
export const EARLIER_QUEUE = 'batches-v1';

/** The submitter's options that reach the workers. */
export const batchOptionsSchema = z.object({
  ...searchOptionsSchema.omit({ verifyMx: true }).shape,
  ...machineOptionsSchema.pick({
    concurrency: true,
    browserConcurrency: true,
    dnsServer: true,
    outageWait: true,
  }).shape,
  proxy: crawlOptionsSchema.shape.proxy,
});

const taskSchema = z.object({ site: siteRecordSchema.shape.site, record: siteRecordSchema.optional() });

export const batchSchema = z.object({
  options: batchOptionsSchema,
  tasks: z.array(taskSchema),
  /** Split from a batch that killed its workers. */
  isSuspect: z.boolean(),
});

/** What a worker hands back. The submitter hands out again the tasks that have no record. */
export const outcomeSchema = z.object({
  records: z.array(siteRecordSchema),
  /** What stopped the worker's crawl, such as a lost network. */
  fault: z.string().optional(),
  /** The name of the worker that ran it. */
  worker: z.string().optional(),
  /** No host has ever answered that worker under these options, so the failures may be its own. */
  hasReachedNoHost: z.boolean().optional(),
  /** Not run, because too many workers died with it. */
  isDeadly: z.boolean().optional(),
});

export type BatchOptions = z.output<typeof batchOptionsSchema>;
export type Batch = z.output<typeof batchSchema>;
export type Outcome = z.output<typeof outcomeSchema>;
