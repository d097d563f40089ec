import { Refusal } from '../refusal.js';

/** Refuses at once what would exceed a number of tasks in flight. To queue them would only hide the overload. */
export class Capacity {
  private inFlight = 0;

  constructor(
    private readonly most: number,
    private readonly tasks: string,
  ) {}

  async run<T>(task: () => Promise<T>): Promise<T> {
    if (this.inFlight >= this.most) {
      const cause = `${this.most} ${this.tasks} are in flight, which is the limit.`;
      throw new Refusal('too_many', cause, 'Send fewer at a time, and try this one again.');
    }
    this.inFlight++;
    try {
      return await task();
    } finally {
      this.inFlight--;
    }
  }
}
