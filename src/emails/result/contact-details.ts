import { z } from 'zod';

/** The other ways to reach a business, read from pages that were fetched anyway. */
export const contactDetailsSchema = z.object({
  phones: z.array(z.string()),
  socials: z.array(z.string()),
  contactFormUrl: z.string().nullable(),
});

export type ContactDetails = z.infer<typeof contactDetailsSchema>;
