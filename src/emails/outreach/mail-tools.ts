export const MAIL_TOOLS = ['instantly', 'smartlead', 'lemlist', 'hubspot'] as const;
export type MailTool = (typeof MAIL_TOOLS)[number];

/** The first columns of a list to send. The list's own follow. */
export const LEAD_COLUMNS = [
  'email',
  'first_name',
  'last_name',
  'company',
  'website',
  'phone',
  'source_url',
  'checked_on',
  'role',
  'contact_name',
] as const;
export type Lead = Record<(typeof LEAD_COLUMNS)[number], string>;

/** Each tool's name for a column, where it has another. docs/outreach.md gives the sources. */
const HEADERS: Record<MailTool, Partial<Lead>> = {
  instantly: { company: 'company_name', role: 'job_title' },
  smartlead: { company: 'company_name', phone: 'phone_number' },
  lemlist: {
    first_name: 'firstName',
    last_name: 'lastName',
    company: 'companyName',
    website: 'companyDomain',
    role: 'jobTitle',
  },
  hubspot: {
    email: 'Email',
    first_name: 'First Name',
    last_name: 'Last Name',
    company: 'Company Name',
    website: 'Website URL',
    phone: 'Phone Number',
    role: 'Job Title',
  },
};

export function leadHeaders(tool: MailTool | undefined): string[] {
  return LEAD_COLUMNS.map((column) => (tool && HEADERS[tool][column]) ?? column);
}

export function leadCells(lead: Lead, tool: MailTool | undefined): string[] {
  const domain = (): string => URL.parse(lead.website)?.hostname.replace(/^www\./, '') ?? '';
  return LEAD_COLUMNS.map((column) => (column === 'website' && tool === 'lemlist' ? domain() : lead[column]));
}
