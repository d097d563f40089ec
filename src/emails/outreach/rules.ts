import { z } from 'zod';
import { MAIL_TOOLS } from './mail-tools.js';

/** The rules that `--allow` can lift. Suppression is not one of them. */
export const ALLOWANCES = [
  'low_grade',
  'back_office',
  'no_mail_server',
  'redirected',
  'no_solicitation',
  'closed',
] as const;

/** Why a row is not in the list to send. */
export const LEFT_OUT = {
  suppressed: 'The site or its addresses are on the suppression list',
  closed: 'The list marks the business as closed',
  pending: 'The job has not reached this row yet',
  no_mail_server: "The address's domain takes no mail",
  no_address: 'No address was found',
  no_solicitation: 'The site says that it wants no sales mail',
  redirected: 'The site leads to another one, which may have another owner',
  back_office: 'The mailbox is for invoices, jobs, privacy or the like',
  low_grade: "The address may not be the business's",
  duplicate: 'An earlier row has this address',
  already_sent: 'An earlier outreach file held this address',
} as const;

export type LeftOut = keyof typeof LEFT_OUT;

const allowance = z.enum(ALLOWANCES, `give one of ${ALLOWANCES.join(', ')}`);

/** What goes into a list to send, and under which headers. */
export const outreachRulesSchema = z.object({
  for: z.enum(MAIL_TOOLS, `give one of ${MAIL_TOOLS.join(', ')}`).optional(),
  allow: z.array(allowance).default([]),
  /** Whether a named person's own address comes before the shared inbox. */
  preferPerson: z.boolean().default(false),
  /** Whether each address gets a row, and not just a business's best. */
  allAddresses: z.boolean().default(false),
  onlyNew: z.boolean().default(false),
  /** Whether a later `onlyNew` will know this file's addresses. */
  history: z.boolean().default(true),
});

export type OutreachRules = z.output<typeof outreachRulesSchema>;
