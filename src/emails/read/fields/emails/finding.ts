import type { EmailDetail } from '../../../result/email-detail.js';
import type { Placement } from '../../../result/placement.js';

export interface ExtractOptions {
  /** Leave out addresses that the site took trouble to hide. */
  skipCloaked?: boolean;
  /** The site as the user listed it. Its domain counts as the business's own, also after a redirect. */
  siteUrl?: string;
}

/** A candidate that is not given as the business's address, and the code of the rule that said so. */
export interface Rejection {
  text: string;
  method: string;
  reason: string;
}

/** What one page says about addresses. */
export interface Extraction {
  /** The business's addresses, best first. */
  emails: EmailDetail[];
  /** Where each of them stands. */
  placements: Record<string, Placement>;
  /** Real addresses that the context marks as someone else's. */
  others: Rejection[];
  /** Look-alikes, decoys, and what `skipCloaked` left out. */
  dropped: Rejection[];
  /** Addresses that the page shows only in a cloak, whether or not `skipCloaked` left them out. */
  cloaked: string[];
  /** The domain is parked or for sale; `emails` is then empty. */
  parked: boolean;
}
