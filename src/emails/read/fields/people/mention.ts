import type { Name } from './names.js';

/** One place where a page names a person. */
export interface Mention {
  name: Name;
  role?: string | undefined;
  /** One of `RANK`. */
  rank: number;
  /** Where it stands in the visible text, unless only the page's data has it. */
  offset?: number;
  snippet: string;
  /** Whether the name heads a block of its own, whose address and number may be the person's. */
  isCard?: boolean;
  email?: string | undefined;
  phone?: string | undefined;
}
