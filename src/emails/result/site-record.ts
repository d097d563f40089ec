import { z } from 'zod';
import { detailsSchema } from '../read/fields/details.js';
import { isCredible } from '../read/fields/emails/ranking.js';
import { EMAIL_SOURCES } from './answer.js';
import { emailDetailSchema } from './email-detail.js';
import { entrySchema } from './entry.js';
import { placementSchema } from './placement.js';
import { isReason, type Reason } from './reasons.js';

const reasonSchema = z.custom<Reason>(isReason);

/** What a search has seen so far. */
const findingsSchema = z.object({
  emails: z.array(emailDetailSchema.extend({ source: z.enum(EMAIL_SOURCES) })),
  /** By address. Kept only where a row's own facts may have something to choose. */
  placements: z.record(z.string(), placementSchema).default({}),
  entry: entrySchema.nullable().default(null),
  /** The business's own site, where the listed page led on to one. */
  ownSite: z.string().nullable().default(null),
  otherEmails: z.array(z.string()),
  /** Addresses that were shown only in a cloak. */
  cloaked: z.array(z.string()),
  details: detailsSchema,
  warnings: z.array(z.string()),
  pagesVisited: z.number(),
  spentMs: z.number(),
  /** Why the homepage could not be read. */
  failure: reasonSchema.nullable(),
  /** Why the search, past the homepage, was not complete. */
  gap: reasonSchema.nullable(),
  /** The hosts that were requested, and the URLs that were refused: a changed blocklist may reverse either. */
  hosts: z.array(z.string()),
  refused: z.array(z.string()),
});

/** What level 3 needs to take a site over from levels 1 and 2, in this run or a later one. */
const browserPlanSchema = z.object({
  homepage: z.string(),
  rendersHomepage: z.boolean(),
  links: z.array(z.object({ url: z.string(), rank: z.number() })),
  /** Pages on which a render cannot change the answer. */
  settled: z.array(z.string()),
  /** Pages that plain HTTP could not read. */
  unread: z.array(z.string()).default([]),
  /** With `--profile`: plain HTTP showed nothing of the site, so its profile is read in the browser too. */
  readsProfile: z.boolean().optional(),
  /** Pages that are left out if scripts add little to the homepage, whose HTML had this much text. */
  routine: z.object({ urls: z.array(z.string()), textLength: z.number() }).optional(),
  robotsFiles: z.record(z.string(), z.string()),
});

/** The options that shape a site's record. */
export const rulesSchema = z.object({
  skipCloaked: z.boolean(),
  respectRobots: z.boolean(),
  allowPrivate: z.boolean(),
  thorough: z.boolean().default(false),
  profile: z.boolean().default(false),
});

/** The stored result of one site. Each stage is kept, so that `--no-browser` can change with no new request. */
export const siteRecordSchema = z.object({
  site: z.object({ key: z.string(), url: z.string(), isBare: z.boolean().optional() }),
  rules: rulesSchema,
  http: findingsSchema,
  /** Null when a browser has nothing to add. */
  browserPlan: browserPlanSchema.nullable(),
  /** The findings of all three levels, once the third has run. */
  browser: findingsSchema.nullable(),
  /** When the site was read. Records of release 0.2.0 do not say. */
  checkedAt: z.iso.datetime().optional(),
});

export type Findings = z.infer<typeof findingsSchema>;
export type BrowserPlan = z.infer<typeof browserPlanSchema>;
export type SiteRecord = z.infer<typeof siteRecordSchema>;

export function awaitsBrowser(record: SiteRecord): boolean {
  return record.browserPlan !== null && record.browser === null;
}

export function latestFindings(record: SiteRecord): Findings {
  return record.browser ?? record.http;
}

export function hasCredibleAddress(record: SiteRecord): boolean {
  return latestFindings(record).emails.some(isCredible);
}

/** The warning on a row whose failure may be ours. The next run tries it again. */
export const IN_DOUBT = 'in_doubt';

export function isInDoubt(record: SiteRecord): boolean {
  return latestFindings(record).warnings.includes(IN_DOUBT);
}

export function withDoubt(record: SiteRecord, isDoubted: boolean): SiteRecord {
  const findings = latestFindings(record);
  const warnings = [
    ...findings.warnings.filter((code) => code !== IN_DOUBT),
    ...(isDoubted ? [IN_DOUBT] : []),
  ];
  return { ...record, [record.browser ? 'browser' : 'http']: { ...findings, warnings } };
}
