import { z } from 'zod';
import {
  crawlOptionsSchema,
  memoryOptionsSchema,
  storageOptionsSchema,
  wholeNumber,
} from '../emails/index.js';
import { isLoopback } from './guards/own-callers.js';

const DEFAULT_PORT = 7460;
const SHORTEST_TOKEN = 16;

/** The options of `leadsieve mcp`. They are set at the start, and no request changes a path or the network's rules. */
export const serviceOptionsSchema = z.strictObject({
  ...crawlOptionsSchema.shape,
  ...memoryOptionsSchema.shape,
  ...storageOptionsSchema.shape,
});

/** Every option of `leadsieve serve`. */
export const serveOptionsSchema = serviceOptionsSchema
  .extend({
    host: z.string().min(1, 'give an address, such as 127.0.0.1').default('127.0.0.1'),
    port: wholeNumber(0, 65_535).default(DEFAULT_PORT),
    token: z
      .string()
      .regex(/^[!-~]*$/, 'give only ASCII letters, digits and signs, with no space')
      .min(SHORTEST_TOKEN, `give at least ${SHORTEST_TOKEN} characters`)
      .optional(),
    open: z.boolean().default(true),
  })
  .refine(({ host, token }) => token !== undefined || isLoopback(host), {
    path: ['host'],
    error: `other machines could reach this address, so it needs a token. Set LEADSIEVE_TOKEN or --token to ${SHORTEST_TOKEN} or more random characters.`,
  });

export type ServiceOptions = z.output<typeof serviceOptionsSchema>;
export type ServeOptions = z.output<typeof serveOptionsSchema>;
