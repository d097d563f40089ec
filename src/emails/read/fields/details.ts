import { z } from 'zod';
import type { EmailDetail } from '../../result/email-detail.js';
import type { FieldSource } from './field-source.js';
import type { Field, Suppressed } from './field.js';
import { FIELDS } from './index.js';
import { withholding } from './withholding.js';

type Key = keyof typeof FIELDS;

/** The value of every field, for a page or a whole site. */
export type Details = { [Name in Key]: z.output<(typeof FIELDS)[Name]['schema']> };

export const FIELD_LIST = Object.entries(FIELDS) as [Key, Field<unknown>][];

/** Gives each field the value that `valueOf` works out for it. */
function eachField(valueOf: (field: Field<unknown>, key: Key) => unknown): Details {
  const details: Partial<Record<Key, unknown>> = {};
  for (const [key, field] of FIELD_LIST) details[key] = valueOf(field, key);
  return details as Details;
}

const unseen = ({ schema }: Field<unknown>): unknown => schema.def.defaultValue;

export const detailsSchema = z.object(
  Object.fromEntries(FIELD_LIST.map(([key, { schema }]) => [key, schema])),
) as unknown as z.ZodType<Details>;

export function noDetails(): Details {
  return eachField(unseen);
}

export function readDetails(source: FieldSource, { profile = false }: { profile?: boolean } = {}): Details {
  return eachField((field) =>
    profile || field.columns || !field.profileColumns ? field.read(source) : unseen(field),
  );
}

/** The details of two pages of one site. The earlier page's come first. */
export function mergeDetails(earlier: Details, later: Details): Details {
  return eachField((field, key) => field.merge(earlier[key], later[key]));
}

/** What is left of a page's details when the page turns out to be another site's. */
export function offSiteDetails(details: Details): Details {
  return eachField((field, key) => (field.countsOffSite ? details[key] : unseen(field)));
}

export function warningsOf(details: Details): string[] {
  return FIELD_LIST.flatMap(([key, field]) => field.warnings?.(details[key]) ?? []);
}

/** The suppression list as it applies to one site: with the names and numbers of the people whom it covers. */
export function suppressedOn(
  site: Details & { emails: readonly EmailDetail[] },
  suppressed: Suppressed,
): Suppressed {
  return withholding(
    suppressed,
    FIELD_LIST.flatMap(([key, field]) => field.withheld?.(site[key], suppressed, site.emails) ?? []),
  );
}

export function scrubDetails(details: Details, suppressed: Suppressed): Details {
  return eachField((field, key) => field.scrub(details[key], suppressed));
}
