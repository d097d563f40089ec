import { z } from 'zod';
import type { Field } from '../field.js';
import { readSiteName, type SiteName } from './site-name.js';

/** The homepage is read first, and another page needs this much more support to overrule it. */
const HOMEPAGE_LEAD = 2;

/** The business's name as people would say it. */
export const siteNameField = {
  schema: z.object({ name: z.string(), support: z.number() }).nullable().default(null),
  read: readSiteName,
  merge: (earlier, later) =>
    !earlier || (later && later.support > earlier.support + HOMEPAGE_LEAD) ? later : earlier,
  scrub: (value, suppressed) => (value && suppressed.scrub(value.name) === value.name ? value : null),
  profileColumns: { site_name: (value) => value?.name ?? null },
} satisfies Field<SiteName | null>;
