import { z } from 'zod';

/** One address with the evidence for it. */
export const emailDetailSchema = z.object({
  email: z.string(),
  /** The page that showed it. */
  url: z.string(),
  /** How it was read, such as `mailto`, `text` or `cloudflare`. */
  method: z.string(),
  /** A few of the words around it. */
  snippet: z.string(),
  type: z.enum(['role', 'personal']),
  /** A rule-based grade, not a probability. */
  confidence: z.enum(['high', 'medium', 'low']),
  /** Codes for the rules behind the grade. */
  reasons: z.array(z.string()),
  /** Whether its domain takes mail. Only with `--verify-mx`. */
  mx: z.enum(['ok', 'none', 'unknown']).optional(),
});

export type EmailDetail = z.infer<typeof emailDetailSchema>;

/** Among the `reasons` of an address that a person has chosen for its row. */
export const CHOSEN = 'chosen';
