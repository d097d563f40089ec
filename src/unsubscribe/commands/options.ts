import { z } from 'zod';
import { LOG_LEVELS } from '../../shared/log.js';
import { DAY_MS } from '../durations.js';
import { parseAddress, parseDomain } from '../message/address.js';

const EMPTIED_FOLDER = /(^|[./])(trash|bin|deleted( items| messages)?|junk( e-?mail)?|spam|bulk)($|[./])/i;

const whole = (least: number, most: number): z.ZodType<number> => {
  const error = `write a whole number from ${least} to ${most}.`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error });
};

function parsedBy<T>(parse: (text: string) => T | undefined, advice: string): z.ZodType<T, string> {
  return z.string().transform((text, context) => parse(text) ?? (context.addIssue(advice), z.NEVER));
}

function parseAlias(text: string): string | undefined {
  const domain = text.startsWith('@') ? parseDomain(text.slice(1)) : undefined;
  return domain ? `@${domain}` : parseAddress(text)?.toLowerCase();
}

function parseSince(text: string): number | undefined {
  const days = /^(\d{1,4})d$/.exec(text)?.[1];
  if (days) return Date.now() - Number(days) * DAY_MS;
  return z.iso.date().safeParse(text).success ? Math.max(Date.parse(text), 0) : undefined;
}

const isIpAndPort = (text: string): boolean =>
  z
    .union([z.ipv4(), z.ipv6()])
    .safeParse(/^(?:([\d.]+)|\[(.+)\]):[1-9]\d{0,4}$/.exec(text)?.slice(1).join('') ?? text).success;

export const storeOptions = z.object({
  db: z.string().optional(),
  storageDir: z.string().default('storage'),
});

export const runtimeOptions = storeOptions.extend({
  keyFile: z.string().optional(),
  ca: z.string().optional(),
  dnsServer: z.string().refine(isIpAndPort, 'write IP or IP:PORT.').optional(),
  allowHost: z.array(z.string().regex(/^([\w.-]+|\[[\da-f:]+\]):\d{1,5}$/i, 'write HOST:PORT.')).default([]),
  browserPath: z.string().optional(),
  logLevel: z.enum(LOG_LEVELS, `choose from ${LOG_LEVELS.join(', ')}.`).default('info'),
});

const secureUrl = z.url({ protocol: /^https$/, error: 'write an https URL.' }).optional();

export const addOptions = runtimeOptions.omit({ browserPath: true, logLevel: true }).extend({
  imap: z.string().optional(),
  smtp: z.union([z.string(), z.literal(false)]).optional(),
  login: z.string().optional(),
  oauth: z.boolean().default(false),
  clientId: z.string().trim().min(1, 'write the id of your OAuth client.').optional(),
  authUrl: secureUrl,
  tokenUrl: secureUrl,
  scope: z.string().optional(),
  alias: z.array(parsedBy(parseAlias, 'write an address, or @DOMAIN for a whole domain.')).optional(),
  folder: z.array(z.string().transform((path) => path.replace(/^inbox$/i, 'INBOX'))).optional(),
  authservId: z.string().toLowerCase().optional(),
});

export const allowOptions = storeOptions.extend({
  user: z.string().optional(),
  remove: z.boolean().default(false),
});

export const scanOptions = runtimeOptions.extend({
  user: z.string().optional(),
  since: parsedBy(parseSince, 'write a date like 2026-01-31, or a number of days like 90d.').optional(),
  review: z.boolean().default(false),
  moveTo: z
    .string()
    .trim()
    .refine((path) => !/^(inbox)?$/i.test(path), 'name a folder other than the inbox.')
    .refine((path) => !EMPTIED_FOLDER.test(path), 'mail in Trash or Junk gets deleted. Name another folder.')
    .optional(),
  dryRun: z.boolean().default(false),
  retryErrors: z.boolean().default(false),
  watch: z.boolean().default(false),
  interval: whole(1, 86_400).default(300),
});

const port = whole(0, 65_535).default(8025);

export const serveOptions = runtimeOptions.extend({
  host: z.string().min(1).default('127.0.0.1'),
  port,
  publicUrl: z
    .url({ protocol: /^https?$/, error: 'write a URL like https://mail-tools.example.com.' })
    .optional(),
});

export const inspectOptions = z.object({ json: z.boolean().default(false) });

export const demoOptions = runtimeOptions.pick({ browserPath: true, logLevel: true }).extend({ port });
