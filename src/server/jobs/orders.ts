import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { z } from 'zod';
import { writeFileAtomically } from '../../shared/atomic-file.js';
import { errorCode } from '../../shared/error-code.js';

const ORDER_FORMAT = 1;

const orderSchema = z.object({
  format: z.literal(ORDER_FORMAT),
  /** A job that is `wanted` is resumed when a server starts. */
  state: z.enum(['wanted', 'paused', 'finished', 'failed']),
  changedAt: z.iso.datetime(),
  retryErrors: z.boolean().optional(),
  /** Its sites are the demo's, and exist only behind the demo's proxy. */
  isSample: z.boolean().optional(),
  /** Why it failed. */
  error: z.object({ cause: z.string(), fix: z.string() }).optional(),
  webhook: z.object({ url: z.string(), secret: z.string() }).optional(),
  isCallOwed: z.boolean().optional(),
});

/** What a server was asked to do with a job. A job from the command line has none. */
export type Order = z.output<typeof orderSchema>;

/** Each order is a file in its job's folder, so it outlives a kill and goes when the job does. */
export class Orders {
  private readonly inTurn = pLimit(1);

  constructor(private readonly folderOf: (id: string) => string) {}

  async read(id: string): Promise<Order | undefined> {
    try {
      return orderSchema.safeParse(JSON.parse(await readFile(this.pathOf(id), 'utf8'))).data;
    } catch (error) {
      if (error instanceof SyntaxError || errorCode(error) === 'ENOENT') return undefined;
      throw error;
    }
  }

  change(id: string, change: Partial<Order>): Promise<Order> {
    return this.inTurn(async () => {
      const changedAt = new Date().toISOString();
      const earlier = (await this.read(id)) ?? { format: ORDER_FORMAT, state: 'paused', changedAt };
      const order = { ...earlier, ...(change.state && { changedAt }), ...change };
      await writeFileAtomically(this.pathOf(id), JSON.stringify(order));
      return order;
    });
  }

  private pathOf(id: string): string {
    return join(this.folderOf(id), 'order.json');
  }
}
