import { TransformStream, type TransformStreamDefaultController } from 'node:stream/web';

/** Hands items from one task to another. The sender waits for the receiver, so that nothing piles up. */
export class SideChannel<Item> {
  private controller?: TransformStreamDefaultController<Item>;
  private readonly stream = new TransformStream<Item, Item>({
    start: (controller) => void (this.controller = controller),
  });
  readonly sender = this.stream.writable.getWriter();
  readonly items: AsyncIterable<Item> = this.stream.readable;

  /** Waits for the tasks at both ends. When one fails, the other stops waiting for it and fails too. */
  async join(tasks: Promise<void>[]): Promise<void> {
    let failure: { error: unknown } | undefined;
    const stop = (error: unknown): void => {
      failure ??= { error };
      this.controller?.error(error);
    };
    await Promise.all(tasks.map((task) => task.catch(stop)));
    if (failure) throw failure.error;
  }
}
