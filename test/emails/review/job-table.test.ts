import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { forget, Forgetting } from '../../../src/emails/index.js';
import { useServer } from '../../server/serving.js';
import { mailto, page } from '../../support/web.js';

const scene = useServer();
const { api } = scene;
const reviewsOf = (id: string) => join(scene.storageDir, 'jobs', id, 'reviews.jsonl');
const review = (id: string, action: string, email: string) =>
  api.call('POST', `/v1/jobs/${id}/reviews`, { action, row: 1, email });

test('a rejection reaches every row, outlives a torn line and a fresh run, and can be undone', async () => {
  const websites = ['shop-a.com', 'shop-b.com', 'www.shop-a.com'];
  const id = await api.run({ websites });
  const counts = async () => (await api.get(`/app/jobs/${id}/rows`)).counts;
  expect(await counts()).toMatchObject({ found: 3 });
  await review(id, 'reject', 'info@shop-a.com');
  expect(await counts()).toMatchObject({ found: 1, 'reason:rejected': 2 });

  appendFileSync(reviewsOf(id), '{"format":1,"act');
  await api.run({ websites, fresh: true });
  expect(await counts()).toMatchObject({ found: 1, with_rejected: 2 });
  await review(id, 'restore', 'info@shop-a.com');
  expect(await counts()).toMatchObject({ found: 3, with_rejected: 0 });
});

test('an open table follows the do-not-contact list and `forget`, which erases reviews too', async () => {
  const id = await api.run({ websites: ['shop-c.com', 'shop-d.com'] });
  const reasons = async () =>
    (await api.get(`/app/jobs/${id}/rows`)).rows.map((row: { reason?: string }) => row.reason);
  await review(id, 'reject', 'info@shop-c.com');
  await api.fetch('/v1/do-not-contact', { method: 'POST', body: 'shop-d.com' });
  expect(await reasons()).toEqual(['rejected', 'suppressed']);
  await forget(scene.storageDir, new Forgetting(['shop-c.com']));
  expect(await reasons()).toEqual(['pending', 'suppressed']);
  expect(readFileSync(reviewsOf(id), 'utf8')).toBe('');
  expect((await api.get(`/v1/jobs/${id}`)).state).toBe('paused');
});

test('reviews from a newer release stop a download, rather than being passed over', async () => {
  const id = await api.run({ websites: ['shop-e.com'] });
  appendFileSync(reviewsOf(id), '{"format":2}\n');
  expect((await api.call('GET', `/v1/jobs/${id}/results`)).body.error.cause).toMatch(/newer leadsieve/);
});

test('an address that came with the row can be rejected, and `forget` erases that too', async () => {
  const id = await api.run({ rows: [{ website: 'shop-f.com', emails: 'ann.roth@birch-bikes.de' }] });
  const emails = async () => (await api.results(id))[0].emails;
  expect(await emails()).toEqual(['info@shop-f.com', 'ann.roth@birch-bikes.de']);
  expect((await review(id, 'choose', 'ann.roth@birch-bikes.de')).body.error.cause).toMatch(/came with/);
  await review(id, 'reject', 'ann.roth@birch-bikes.de');
  expect(await emails()).toEqual(['info@shop-f.com']);
  await forget(scene.storageDir, new Forgetting(['Ann.Roth@birch-bikes.de']));
  expect(readFileSync(reviewsOf(id), 'utf8')).toBe('');
});

test("`forget` leaves a person's name, number and address in no stored file", async () => {
  const card = `<h3>Edith Tolland</h3><p>Owner</p>${mailto('edith@harrow-dental.com')}<a href="tel:+441134960777">Call</a>`;
  const host = scene.web.site('harrow-dental.com', { '/': page(`<div>${card}</div>`) });
  const id = await api.run({ websites: [host], profile: true });
  await review(id, 'choose', 'edith@harrow-dental.com');
  await api.call('POST', `/v1/jobs/${id}/outreach`);
  const traces = () =>
    readdirSync(scene.storageDir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && !entry.parentPath.endsWith('locks'))
      .flatMap(
        ({ parentPath, name }) =>
          readFileSync(join(parentPath, name), 'utf8').match(/edith@|Tolland|4960777/g) ?? [],
      );
  expect(new Set(traces())).toEqual(new Set(['edith@', 'Tolland', '4960777']));
  await forget(scene.storageDir, new Forgetting(['edith@harrow-dental.com']));
  expect(traces()).toEqual([]);
});
