export const METHODS = ['one_click', 'mailto', 'browser'] as const;
export type Method = (typeof METHODS)[number];

export interface Outcome {
  /** `unconfirmed`: the request went out, and nothing shows that it worked. */
  status: 'success' | 'unconfirmed' | 'failed';
  /** The evidence, or what went wrong. It may name hosts, so it is for the database and never for a log. */
  detail: string;
  tracePath?: string;
}

export const failed = (detail: string): Outcome => ({ status: 'failed', detail });
