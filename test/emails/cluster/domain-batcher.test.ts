import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Task } from '../../../src/emails/cluster/batch.js';
import { DomainBatcher } from '../../../src/emails/cluster/domain-batcher.js';
import { siteDomainOf } from '../../../src/emails/site/site-domain.js';

const task = (key: string): Task => ({ site: { key, url: `https://${key}` } });
const keysOf = (tasks: Task[]) => tasks.map(({ site }) => site.key);

async function* stream(tasks: Task[]) {
  yield* tasks;
}

describe('DomainBatcher', () => {
  it('gives out every task once, and never has a domain in two batches at a time', async () => {
    const domains = fc.array(fc.oneof(fc.constant(0), fc.nat(300)), { maxLength: 600, size: 'max' });
    const property = fc.asyncProperty(domains, async (numbers) => {
      const tasks = numbers.map((number, index) => task(`branch${index}.firm${number}.co.uk`));
      const batcher = new DomainBatcher(stream(tasks));
      const out: Task[][] = [];
      const done: Task[] = [];
      for (let batch; (batch = await batcher.take()).length > 0 || out.length > 0;) {
        const busy = new Set(out.flat().map(({ site }) => siteDomainOf(site)));
        expect(batch.filter(({ site }) => busy.has(siteDomainOf(site)))).toEqual([]);
        expect(batch.length).toBeLessThanOrEqual(100);
        if (batch.length > 0) out.push(batch);
        else for (const finished of out.shift()!) batcher.finish(done[done.push(finished) - 1]!);
      }
      expect(keysOf(done).sort()).toEqual(keysOf(tasks).sort());
    });
    await fc.assert(property, { seed: 6, numRuns: 30 });
  });

  it('leaves to an earlier batch only the tasks that are still owed', async () => {
    const batcher = new DomainBatcher(stream(['a.example/1', 'a.example/2', 'b.example'].map(task)));
    expect(keysOf(await batcher.claim(['a.example/2', 'done.example'].map(task)))).toEqual(['a.example/2']);
    expect(keysOf(await batcher.take())).toEqual(['b.example']);
  });
});
