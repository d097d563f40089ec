import { z } from 'zod';
import { crawlOptionsSchema, memoryOptionsSchema, rowOptionsSchema } from '../options.js';
import { OUTPUT_FORMATS } from '../io/output/target.js';
import { redisUrlSchema } from '../redis-url.js';

const path = z.string().min(1, 'give a path');

export const storageOptionsSchema = z.strictObject({ storageDir: path.default('storage') });

export const exportOptionsSchema = z.strictObject({
  ...storageOptionsSchema.shape,
  out: path.optional(),
  format: z.enum(OUTPUT_FORMATS, `give one of ${OUTPUT_FORMATS.join(', ')}`).optional(),
  report: path.optional(),
  suppress: z.array(path).default([]),
  dnsServer: crawlOptionsSchema.shape.dnsServer,
});

/** Every option of `leadsieve emails`. */
export const jobOptionsSchema = z.strictObject({
  ...crawlOptionsSchema.shape,
  ...rowOptionsSchema.shape,
  ...memoryOptionsSchema.shape,
  ...exportOptionsSchema.shape,
  column: z.string().optional(),
  sheet: z.string().optional(),
  encoding: z.string().optional(),
  fresh: z.boolean().default(false),
  redis: redisUrlSchema.optional(),
  retryErrors: z.boolean().default(false),
});

export type JobOptions = z.output<typeof jobOptionsSchema>;
