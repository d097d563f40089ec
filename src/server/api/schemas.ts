import { z } from '@hono/zod-openapi';
import { EMAIL_SOURCES, EMAIL_STATUSES, emailDetailSchema, jsonFields } from '../../emails/index.js';
import { LIMITS } from '../../shared/table/limits.js';
import { REFUSAL_CODES } from '../refusal.js';

/** A query and a form have only text, so these take `true`, `1`, `yes` and `on` as well. */
export const flag = z
  .union([z.boolean(), z.stringbool()], 'give true or false')
  .openapi({ type: 'boolean' })
  .optional();

const text = (most: number): z.ZodString =>
  z.string('give a text').max(most, `give at most ${most} characters`);

export const depthShape = {
  profile: flag.describe("Also read the business's name, postal address and people."),
  thorough: flag.describe('Give a site that is still without an address up to 25 pages.'),
};

export const lookUpSchema = z.strictObject({
  website: z
    .string('give a website, such as acme.example')
    .trim()
    .min(1, 'give a website, such as acme.example')
    .max(4000, 'give at most 4,000 characters')
    .describe("The business's website, as a domain or a URL."),
  ...depthShape,
  name: text(300).optional().describe("The business's name, to choose among a site's addresses."),
  city: text(300).optional().describe("The business's city, to choose the right branch."),
});

const nameOrNumber = z.union([text(300), z.int().transform(String)], 'give a name or a number').optional();

export const tableOptionsSchema = z.strictObject({
  column: nameOrNumber.describe('The website column, by name or by number from 1. Found if left out.'),
  sheet: nameOrNumber.describe('The sheet of a workbook, by name or by number from 1.'),
  encoding: text(40).optional().describe("A text file's encoding, such as windows-1252."),
});

export const jobOptionsSchema = tableOptionsSchema.extend({
  title: text(200).optional().describe('What to call the list.'),
  ...depthShape,
  browser: flag.describe('False stops after the contact pages.'),
  skip_existing: flag.describe('Do not search rows that came with an address.'),
  fresh: flag.describe('Read every site again, whatever is known of it.'),
  webhook: z
    .url({ protocol: /^https?$/, error: 'give an http or https URL' })
    .max(2000)
    .optional()
    .describe('Called with POST when the job has finished or failed.'),
  webhook_secret: text(200).min(1).optional().describe('The key that signs the call. Made if left out.'),
});

export const listShape = {
  rows: z
    .array(z.record(z.string(), z.unknown()), 'give a list of objects')
    .min(1, 'give at least one')
    .optional()
    .describe('One object for each business, with its website.'),
  websites: z
    .array(text(LIMITS.cellCharacters).nullable(), 'give a list of websites')
    .min(1, 'give at least one')
    .optional()
    .describe('Domains or URLs.'),
};

export const jsonJobSchema = jobOptionsSchema.extend(listShape);

const causeAndFix = z.object({ cause: z.string(), fix: z.string() });

export const errorSchema = z
  .object({ error: z.object({ code: z.enum(REFUSAL_CODES), ...causeAndFix.shape }) })
  .openapi('Error');

export const jobStatusSchema = z
  .object({
    id: z.string(),
    title: z.string(),
    state: z.enum(['queued', 'running', 'paused', 'finished', 'failed']),
    rows: z.int(),
    sites: z.int().describe('The distinct sites to search. 0 until the job has started.'),
    done: z.int().describe('The sites that have their answer.'),
    found: z.int().describe('The sites that have an address.'),
    seconds_left: z.int().nullable(),
    notices: z.array(z.string()).describe('What is slowing the job, in plain words.'),
    error: causeAndFix.nullable().describe('Why it failed.'),
    updated_at: z.iso.datetime(),
  })
  .openapi('Job');

const texts = z.array(z.string());
const maybeText = z.string().nullable();
const described = {
  emails: texts,
  email_status: z.enum(EMAIL_STATUSES),
  email_source: z.enum(EMAIL_SOURCES).nullable(),
  email_confidence: emailDetailSchema.shape.confidence.nullable(),
  pages_visited: z.int(),
  other_emails: texts,
  phones: texts,
  socials: texts,
  email_warnings: texts,
  email_details: z.array(emailDetailSchema.extend({ source: z.enum(EMAIL_SOURCES) })),
  people: z.array(z.record(z.string(), maybeText)).optional(),
};
const always = new Set(jsonFields());

/** Every field of the JSON output. One that is not described above holds a text or null. */
export const resultSchema = z
  .object({
    website: z.string(),
    ...Object.fromEntries(
      jsonFields({ profile: true }).map((name) => [
        name,
        always.has(name) ? maybeText : maybeText.optional(),
      ]),
    ),
    ...described,
  })
  .openapi('Result');

export type LookUpQuery = z.output<typeof lookUpSchema>;
export type JobOptions = z.output<typeof jobOptionsSchema>;
export type JobStatus = z.output<typeof jobStatusSchema>;
