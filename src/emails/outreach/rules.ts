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
