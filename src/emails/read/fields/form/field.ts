import { z } from 'zod';
import { type Field, isShowable } from '../field.js';
import { hasContactForm } from './contact-form.js';

/** The first page with a form for a message. */
export const formField = {
  schema: z.string().nullable().default(null),
  read: ({ page }) => (hasContactForm(page) ? page.url : null),
  merge: (earlier, later) => earlier ?? later,
  scrub: (url, suppressed) => (url && isShowable(url, suppressed) ? url : null),
  columns: { contact_form_url: (url) => url },
  countsOffSite: true,
} satisfies Field<string | null>;
