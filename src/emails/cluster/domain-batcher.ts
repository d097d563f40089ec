import { siteDomainOf } from '../site/site-domain.js';
import type { Task, Work } from '../engine/work.js';

const BATCH_SIZE = 100;
const READ_AHEAD = 50_000;

/** Cuts a stream of tasks into batches by domain. A domain waits while any of its sites are out with a worker. */
export class DomainBatcher {
  private readonly waiting = new Map<string, Task[]>();
  /** How many tasks of each domain are out. */
  private readonly out = new Map<string, number>();
  private size = 0;
  private readonly tasks: AsyncIterator<Task> | Iterator<Task>;

  constructor(tasks: Work['tasks']) {
    this.tasks = Symbol.asyncIterator in tasks ? tasks[Symbol.asyncIterator]() : tasks[Symbol.iterator]();
  }

  /** The next batch. It is empty when no domain is free. */
  async take(): Promise<Task[]> {
    await this.readAhead();
    const batch: Task[] = [];
    for (const [domain, tasks] of this.waiting) {
      if (batch.length === BATCH_SIZE) break;
      if (!this.out.has(domain)) batch.push(...this.sendOut(domain, tasks, 0, BATCH_SIZE - batch.length));
    }
    return batch;
  }

  /** Of the tasks in an earlier run's batch, takes those that are still owed. */
  async claim(earlier: Task[]): Promise<Task[]> {
    await this.readAhead();
    return earlier.flatMap(({ site }) => {
      const domain = siteDomainOf(site);
      const tasks = this.waiting.get(domain) ?? [];
      const index = tasks.findIndex((task) => task.site.key === site.key);
      return index === -1 ? [] : this.sendOut(domain, tasks, index, 1);
    });
  }

  finish({ site }: Task): void {
    const domain = siteDomainOf(site);
    const left = (this.out.get(domain) ?? 1) - 1;
    if (left > 0) this.out.set(domain, left);
    else this.out.delete(domain);
  }

  private sendOut(domain: string, tasks: Task[], first: number, most: number): Task[] {
    const taken = tasks.splice(first, most);
    if (tasks.length === 0) this.waiting.delete(domain);
    this.out.set(domain, (this.out.get(domain) ?? 0) + taken.length);
    this.size -= taken.length;
    return taken;
  }

  private async readAhead(): Promise<void> {
    for (; this.size < READ_AHEAD; this.size++) {
      const next = await this.tasks.next();
      if (next.done) return;
      const domain = siteDomainOf(next.value.site);
      const tasks = this.waiting.get(domain);
      if (tasks) tasks.push(next.value);
      else this.waiting.set(domain, [next.value]);
    }
  }
}
