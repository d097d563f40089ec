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
  private readonly unwritten = new Map<string, Order>();

  constructor(private readonly folderOf: (id: string) => string) {}

  async read(id: string): Promise<Order | undefined> {
    if (this.unwritten.has(id)) return this.unwritten.get(id);
    try {
      return orderSchema.safeParse(JSON.parse(await readFile(this.pathOf(id), 'utf8'))).data;
    } catch (error) {
      if (error instanceof SyntaxError || errorCode(error) === 'ENOENT') return undefined;
      throw error;
    }
  }

  /** For a request, which is refused unless it is on disk. */
  change(id: string, change: Partial<Order>): Promise<Order> {
    return this.inTurn(async () => this.write(id, await this.changed(id, change)));
  }

  /** For what has happened, which must be told even when the disk is full. The next start then goes by the older file. */
  note(id: string, change: Partial<Order>): Promise<Order> {
    return this.inTurn(async () => {
      const order = await this.changed(id, change);
      await this.write(id, order).catch(() => this.unwritten.set(id, order));
      return order;
    });
  }

  forget(id: string): void {
    this.unwritten.delete(id);
  }

  private async changed(id: string, change: Partial<Order>): Promise<Order> {
    const changedAt = new Date().toISOString();
    const earlier = (await this.read(id)) ?? { format: ORDER_FORMAT, state: 'paused', changedAt };
    return { ...earlier, ...(change.state && { changedAt }), ...change };
  }

  private async write(id: string, order: Order): Promise<Order> {
    await writeFileAtomically(this.pathOf(id), JSON.stringify(order));
    this.forget(id);
    return order;
  }

  private pathOf(id: string): string {
    return join(this.folderOf(id), 'order.json');
  }
}
