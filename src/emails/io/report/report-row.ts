import { bareName } from '../input/column-names.js';
import { cellText, type TableLayout, websiteCell } from '../input/table.js';
import type { ResultRow } from '../output/result-row.js';

export type Evidence = [
  email: string,
  source: string,
  url: string,
  method: string,
  confidence: string,
  snippet: string,
  rules: string,
];

/** A row as the page stores it. Positions in place of keys keep the file small. */
export type ReportRow = [
  name: string,
  website: string,
  status: string,
  reason: string,
  evidence: Evidence[],
  pages: number,
  phones: string[],
  socials: string[],
  contactForm: string,
  otherEmails: string[],
  warnings: string[],
];

const NAME_HEADERS = [
  /^(?:company|business|organi[sz]ation|account|firm)a?(?:name)?$/,
  /^(?:name|title|nom|nombre|nome)$/,
];
const LONGEST_TEXT = 300;

/** The column that names the business, or -1. */
export function nameColumn({ columns }: TableLayout): number {
  const names = columns.map(bareName);
  return (
    NAME_HEADERS.map((header) => names.findIndex((name) => header.test(name))).find((at) => at >= 0) ?? -1
  );
}

export function reportRow({ cells, fields }: ResultRow, layout: TableLayout, nameAt: number): ReportRow {
  const found = new Map(fields.email_details.map((detail) => [detail.email, detail]));
  const evidence = fields.emails.map((email): Evidence => {
    const detail = found.get(email);
    if (!detail) return [email, '', '', '', '', '', ''];
    const rules = [detail.type, ...detail.reasons, ...(detail.mx ? [`mail server ${detail.mx}`] : [])].join(
      ', ',
    );
    return [email, detail.source, detail.url, detail.method, detail.confidence, detail.snippet, rules];
  });
  return [
    cellText(cells[nameAt]).slice(0, LONGEST_TEXT),
    websiteCell(cells, layout).slice(0, LONGEST_TEXT),
    fields.email_status,
    fields.email_reason ?? '',
    evidence,
    fields.pages_visited,
    fields.phones,
    fields.socials,
    fields.contact_form_url ?? '',
    fields.other_emails,
    fields.email_warnings,
  ];
}
