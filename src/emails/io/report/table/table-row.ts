// This folder runs in the browser, for both the report and the web app. It imports nothing of Node's.
import type { Person } from '../../../read/fields/people/person.js';
import type { ResultFields } from '../../output/result-fields.js';

export type FoundAddress = ResultFields['email_details'][number];

/** Which row of the list it is. `index` counts from 0. */
export interface RowHeading {
  index: number;
  name: string;
  website: string;
}

/** A row as the table shows it. What is empty is left out, which keeps a report small. */
export interface TableRow extends RowHeading {
  status: string;
  reason?: string;
  found?: FoundAddress[];
  /** Addresses that the row came with. */
  own?: string[];
  rejected?: string[];
  others?: string[];
  people?: Person[];
  phones?: string[];
  socials?: string[];
  form?: string;
  place?: string;
  warnings?: string[];
  pages?: number;
  checkedAt?: string;
}

const unlessEmpty = <Item>(items: Item[] | undefined): Item[] | undefined =>
  items?.length ? items : undefined;

export function tableRow(heading: RowHeading, fields: ResultFields, rejected?: string[]): TableRow {
  const found = fields.email_details;
  return {
    ...heading,
    name: heading.name || (fields.site_name ?? ''),
    status: fields.email_status,
    reason: fields.email_reason ?? undefined,
    found: unlessEmpty(found),
    own: unlessEmpty(fields.emails.filter((email) => !found.some((address) => address.email === email))),
    rejected: unlessEmpty(rejected),
    others: unlessEmpty(fields.other_emails),
    people: unlessEmpty(fields.people),
    phones: unlessEmpty(fields.phones),
    socials: unlessEmpty(fields.socials),
    form: fields.contact_form_url ?? undefined,
    place: fields.site_address ?? undefined,
    warnings: unlessEmpty(fields.email_warnings),
    pages: fields.pages_visited || undefined,
    checkedAt: fields.checked_at ?? undefined,
  };
}
