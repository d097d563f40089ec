import { z } from 'zod';

export const postalAddressSchema = z.object({
  /** Street, postcode and city in one line. */
  line: z.string().nullable(),
  postcode: z.string().nullable(),
  city: z.string().nullable(),
  /** An ISO 3166 code. */
  country: z.string().nullable(),
  /** 0 without a postcode, 1 from running text, 2 from a block of its own or from structured data, 3 from the imprint. */
  certainty: z.number(),
});

export type PostalAddress = z.infer<typeof postalAddressSchema>;
