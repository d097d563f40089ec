import { z } from 'zod';
import type { Field } from '../field.js';
import { refusesSalesMail } from './refusal.js';

/** Whether the site says that it wants no sales mail. */
export const solicitationField = {
  schema: z.boolean().default(false),
  read: ({ text }) => refusesSalesMail(text),
  merge: (earlier, later) => earlier || later,
  scrub: (refuses) => refuses,
  warnings: (refuses) => (refuses ? ['no_solicitation'] : []),
} satisfies Field<boolean>;
