import { z } from 'zod';

/** Where on its page an address stands. A row's own facts choose among a site's addresses by it. */
export const placementSchema = z.object({
  /** `frame` is the header, menu and footer, which a site repeats on every page. `data` is not shown. */
  region: z.enum(['content', 'frame', 'data']),
  /** What the page says beside it, such as a branch's town and phone number. Empty where it is the only address. */
  text: z.string(),
});

export type Placement = z.infer<typeof placementSchema>;
