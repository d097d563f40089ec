import { z } from 'zod';
import {
  crawlOptionsSchema,
  durationSchema,
  machineOptionsSchema,
  rowOptionsSchema,
  searchOptionsSchema,
  type Settings,
  settingsSchema,
  wholeNumber,
} from '../emails/index.js';
import { parseOptions } from '../shared/parse-options.js';
import { UsageError } from '../shared/usage-error.js';

const text = z.string('give text');
const texts = z.array(text, 'give a list of texts').default([]);
const ADDRESS_OR_DOMAIN = /^\s*(?:\S*@)?[^\s@]*\w[^\s@]*\.[^\s@]+\s*$|^\s*$/;

/** Checked, but kept as typed: they go into a child run's input, and the platform refuses a URL that ends in a slash. */
const proxyUrls = texts.superRefine((urls, context) => {
  const issue = crawlOptionsSchema.shape.proxy.safeParse(urls).error?.issues[0];
  if (issue) context.addIssue(issue.message);
});

/** INPUT_SCHEMA.json describes the same fields to the platform, and a test holds the two together. */
export const inputSchema = z.strictObject(
  {
    websites: texts,
    file: text.optional(),
    datasetId: text.optional(),
    /** What an integration adds: the run that has set this one off. */
    payload: z
      .object({ resource: z.object({ defaultDatasetId: text.optional() }).optional() }, 'give an object')
      .optional(),
    column: text.optional(),
    sheet: text.optional(),
    encoding: text.optional(),
    ...rowOptionsSchema.omit({ email: true }).shape,
    ...searchOptionsSchema.shape,
    suppress: texts.refine(
      (entries) => entries.every((entry) => ADDRESS_OR_DOMAIN.test(entry)),
      'give one address or domain to an entry',
    ),
    proxyConfiguration: z
      .looseObject(
        { useApifyProxy: z.boolean().default(false), proxyUrls: proxyUrls.nullish() },
        'give an object such as { "useApifyProxy": true }',
      )
      .optional(),
    ...machineOptionsSchema.omit({ browserPath: true, parseThreads: true, outageWait: true }).shape,
    memoryStore: text
      .regex(/^[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?$/i, 'give a name of up to 63 letters, digits and hyphens')
      .optional(),
    /** Kept as typed, for a child run's input. */
    maxAge: text
      .refine((given) => durationSchema.safeParse(given).success, 'give a time such as 7d, or 0')
      .optional(),
    shards: wholeNumber(1, 64).default(1),
    /** Set by a parent run for its children. */
    parentRunId: text.optional(),
    parentStoreId: text.optional(),
    shardIndex: z.int().nonnegative().optional(),
  },
  {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `The input has no field "${issue.keys.join('", "')}". A list goes in "websites", "file" or "datasetId".`
        : 'The input must be a JSON object, such as { "websites": ["example.com"] }.',
  },
);

export type Input = z.output<typeof inputSchema>;

export function parseInput(value: unknown): Input {
  if (Buffer.isBuffer(value)) throw new UsageError('The input must be JSON. Give a file as "file".');
  // A field that was cleared in the form comes as null or as empty text.
  const filled =
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null && field !== ''))
      : value;
  return parseOptions(inputSchema, filled ?? {}, (field) => `"${field}"`);
}

export function settingsOf(input: Input): Settings {
  return settingsSchema.parse({ ...input, suppressed: input.suppress.filter((entry) => entry.trim()) });
}
