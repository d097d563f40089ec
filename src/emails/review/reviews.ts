import { z } from 'zod';
import { UsageError } from '../../shared/usage-error.js';
import { pagesOf } from '../job/storage/dataset-items.js';
import { FolderStorage } from '../job/storage/folder-storage.js';
import { addressKey } from '../read/fields/emails/address.js';
import type { Answer } from '../result/answer.js';
import { CHOSEN } from '../result/email-detail.js';

export const REVIEWS = 'reviews';
export const REVIEW_ACTIONS = ['choose', 'reject', 'restore'] as const;
export type ReviewAction = (typeof REVIEW_ACTIONS)[number];

const REVIEW_FORMAT = 1;
const versionSchema = z.object({ format: z.number() });
export const reviewSchema = z.object({
  format: z.literal(REVIEW_FORMAT),
  action: z.enum(REVIEW_ACTIONS),
  /** From 0. */
  row: z.int(),
  /** The key of the row's site, by which `forget` finds the review. */
  site: z.string(),
  email: z.string(),
});
type Review = z.output<typeof reviewSchema>;

/**
 * What a person has decided about a job's addresses. A choice is one row's, since each branch of a chain has
 * its own address. A rejection holds for all rows, or a duplicate row would bring the address back.
 */
export class Reviews {
  private readonly chosen = new Map<number, string>();
  private readonly rejected = new Set<string>();
  private count = 0;

  private constructor(private readonly folder: string) {}

  /** They have a dataset of their own, outside the job's lock, so that a running job can be reviewed. */
  static async load(folder: string): Promise<Reviews> {
    const reviews = new Reviews(folder);
    await reviews.readOn();
    return reviews;
  }

  /** Takes in the reviews that any process has added since the last call, and gives their addresses. */
  async readOn(): Promise<string[]> {
    const [storage, emails] = [new FolderStorage(this.folder, 'read'), new Set<string>()];
    try {
      for await (const items of pagesOf(storage.openDataset(REVIEWS), this.count)) {
        if (items.some((item) => (versionSchema.safeParse(item).data?.format ?? 0) > REVIEW_FORMAT))
          throw new UsageError(
            `The choices in ${this.folder} are from a newer leadsieve. Upgrade to open them.`,
          );
        for (const review of items.flatMap((item) => reviewSchema.safeParse(item).data ?? [])) {
          this.take(review);
          emails.add(review.email);
        }
        this.count += items.length;
      }
      return [...emails];
    } finally {
      storage.close();
    }
  }

  /** It holds from the next `readOn`. */
  async add(choice: Omit<Review, 'format'>): Promise<void> {
    const storage = new FolderStorage(this.folder, 'write');
    await storage
      .openDataset(REVIEWS)
      .pushData({ format: REVIEW_FORMAT, ...choice })
      .finally(() => storage.close());
  }

  /** The row's answer with its chosen address first, and without the rejected ones. `carried` came with the row. */
  apply(row: number, answer: Answer, carried: () => string[]): Answer {
    const chosen = this.chosen.get(row);
    if (chosen === undefined && this.rejected.size === 0) return answer;
    const isRejected = (email: string): boolean => this.rejected.has(addressKey(email));
    const rejected = [...new Set([...answer.emails.map(({ email }) => email), ...carried()])].filter(
      isRejected,
    );
    const emails: Answer['emails'] = [];
    for (const detail of answer.emails.filter(({ email }) => !isRejected(email))) {
      if (addressKey(detail.email) !== chosen) emails.push(detail);
      else emails.unshift({ ...detail, reasons: [...detail.reasons, CHOSEN] });
    }
    const hasLostAll = emails.length === 0 && answer.emails.length > 0;
    return { ...answer, emails, rejected, ...(hasLostAll && { status: 'not_found', reason: 'rejected' }) };
  }

  private take({ action, row, email }: Review): void {
    const address = addressKey(email);
    if (action === 'choose') this.chosen.set(row, address);
    if (action === 'reject') this.rejected.add(address);
    else this.rejected.delete(address);
  }
}
