import { z } from 'zod';
import { detailsSchema } from '../read/fields/details.js';

/**
 * A listed page that is one among others on its site: a branch's, a person's, or a business's in a directory.
 * Whose site it is may depend on the row, so this is the evidence and not the verdict.
 */
export const entrySchema = z.object({
  url: z.string(),
  /** The page is gone, and the site's root was searched in its place. */
  isGone: z.boolean(),
  /** What the page is about. */
  subject: z.array(z.string()),
  /** What the site calls itself, there and on its other pages. */
  site: z.array(z.string()),
  /** Without a name to go by, it is taken for a page on someone else's site. */
  looksShared: z.boolean(),
  /** The details of this page alone. */
  details: detailsSchema,
});

export type Entry = z.infer<typeof entrySchema>;
