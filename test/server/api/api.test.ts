import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { readSheet } from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { runCli, tempFolder } from '../../support/cli.js';
import { mailto, page } from '../../support/web.js';
import { heldSites, useServer } from '../serving.js';

const scene = useServer();
const { api } = scene;
const emailsOf = (rows: { best_email: string }[]) => rows.map((row) => row.best_email);

describe('a look-up', () => {
  test('gives what /openapi.json describes, with and without a profile', async () => {
    scene.web.site('marlowe-joinery.com', {
      '/': page(`<h1>Marlowe Joinery</h1><p>Owner: Edith Marlowe</p>${mailto('edith@marlowe-joinery.com')}`),
    });
    const { components } = await api.get('/openapi.json');
    const fits = new Ajv2020().compile({ ...components.schemas.Result, additionalProperties: false });
    const plain = await api.get('/v1/lookup?website=marlowe-joinery.com');
    const full = await api.get('/v1/lookup?website=marlowe-joinery.com&profile=true&name=Marlowe&city=Leeds');
    expect(plain).toMatchObject({ website: 'marlowe-joinery.com', best_email: 'edith@marlowe-joinery.com' });
    expect(plain).not.toHaveProperty('people');
    expect(full.contact_name).toBe('Edith Marlowe');
    for (const result of [plain, full]) expect([fits(result), fits.errors]).toEqual([true, null]);
  });

  test('obeys the do-not-contact list from the moment that it changes', async () => {
    const add = await api.fetch('/v1/do-not-contact', { method: 'POST', body: 'INFO@shop-quiet.com' });
    expect(await add.json()).toEqual({ added: 1, notes: [] });
    expect(await api.get('/v1/lookup?website=shop-quiet.com')).toMatchObject({
      emails: [],
      email_reason: 'suppressed',
    });
    expect((await api.call('DELETE', '/v1/do-not-contact?entry=info@shop-quiet.com')).status).toBe(204);
    expect((await api.get('/v1/lookup?website=shop-quiet.com')).best_email).toBe('info@shop-quiet.com');
  });
});

test("the do-not-contact list takes a form's file", async () => {
  const body = new FormData();
  body.set('file', new Blob(['name,email\nAnn,ann@alder.example\n']), 'crm.csv');
  await api.fetch('/v1/do-not-contact', { method: 'POST', body });
  expect(await api.get('/v1/do-not-contact')).toEqual({ entries: ['ann@alder.example'] });
});

describe('a job', () => {
  const CSV = 'name,site\nOne,shop-one.com\nNone,\n';
  const form = new FormData();
  form.set('file', new Blob([CSV]), '../../leads.csv');
  const json = (body: unknown) => ({
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json' },
  });

  test.each<[string, RequestInit]>([
    ['websites', json({ websites: ['shop-one.com', null] })],
    ['rows', json({ rows: [{ name: 'One', url: 'shop-one.com' }, { name: 'None' }], column: 'url' })],
    ['a bare array', json([{ website: 'shop-one.com' }, { website: '' }])],
    ['JSON Lines', { body: '{"title": "One", "site": "shop-one.com"}\n{"title": "None"}' }],
    ['a form', { body: form }],
    ['a file', { body: `${CSV}\n` }],
  ])('is made from %s', async (_, request) => {
    const response = await api.fetch('/v1/jobs', { method: 'POST', ...request });
    const { id } = await response.json();
    expect([response.status, response.headers.get('location')]).toEqual([202, `/v1/jobs/${id}`]);
    await api.until(id, { state: 'finished', rows: 2, sites: 1, done: 1, found: 1 });
    expect(emailsOf(await api.results(id))).toEqual(['info@shop-one.com', null]);
  });

  test('keeps the options and the long ids of JSON that is sent without its type', async () => {
    const body = '{"rows": [{"site": "shop-one.com", "cid": 12345678901234567890}], "profile": true}';
    const { id } = await (await api.fetch('/v1/jobs', { method: 'POST', body })).json();
    await api.until(id);
    expect(await api.results(id)).toMatchObject([{ cid: '12345678901234567890', people: [] }]);
  });

  test("keeps the command line's --suppress when its list is sent again", async () => {
    const [cwd, body] = [tempFolder(), 'shop-five.com\nshop-six.com\n'];
    writeFileSync(join(cwd, 'objections.txt'), 'info@shop-six.com');
    const flags = ['--no-browser', '--proxy', scene.web.proxyUrl, '--storage-dir', scene.storageDir];
    await runCli(['-', '--out', '-', '--suppress', 'objections.txt', ...flags], { cwd, stdin: body });
    const { id } = await (await api.fetch('/v1/jobs?fresh=true', { method: 'POST', body })).json();
    await api.until(id);
    expect(emailsOf(await api.results(id))).toEqual(['info@shop-five.com', null]);
  });

  test('comes back in every format', async () => {
    const id = await api.run({ websites: ['shop-two.com'], title: 'Café "list".csv' });
    const download = (format: string) => api.fetch(`/v1/jobs/${id}/results?format=${format}`);
    for (const format of ['jsonl', 'json', 'csv', 'tsv', 'html'])
      expect(await (await download(format)).text()).toContain('info@shop-two.com');
    const workbook = await download('xlsx');
    expect(workbook.headers.get('content-disposition')).toContain(
      "filename*=UTF-8''Caf%C3%A9%20_list_.emails.xlsx",
    );
    expect((await readSheet(Buffer.from(await workbook.arrayBuffer())))[1]).toContain('info@shop-two.com');
  });

  test('is the same job when it is sent twice, lets a look-up by, pauses and resumes', async () => {
    const { hosts, release } = heldSites(scene.web, 'slow', 3);
    const websites = ['shop-three.com', ...hosts];
    const [id, again] = await Promise.all([api.start({ websites }), api.start({ websites })]);
    expect(again).toBe(id);
    expect((await api.call('POST', '/v1/jobs', { websites, profile: true })).status).toBe(409);
    await api.until(id, { state: 'running', done: 1 });
    expect((await api.get('/v1/lookup?website=shop-four.com')).email_status).toBe('found');
    expect((await api.get(`/v1/jobs/${id}`)).notices).toContainEqual(expect.stringMatching(/^Look-ups/));

    expect((await api.call('POST', `/v1/jobs/${id}/pause`)).body).toMatchObject({
      state: 'paused',
      done: 1,
      sites: 4,
    });
    expect((await api.results(id))[1].email_reason).toBe('pending');
    release();
    await api.call('POST', `/v1/jobs/${id}/resume`);
    await api.until(id, { state: 'finished', found: 4 });
    expect(scene.web.pathsOf('shop-three.com')).toEqual(['/']);
  });

  test('can be deleted while it runs', async () => {
    const id = await api.start({ websites: heldSites(scene.web, 'doomed', 2).hosts });
    await api.get(`/app/jobs/${id}/rows`);
    expect((await api.call('DELETE', `/v1/jobs/${id}`)).status).toBe(204);
    expect((await api.call('GET', `/v1/jobs/${id}`)).status).toBe(404);
  });

  test("keeps a review in every download, and in the command line's", async () => {
    const host = scene.web.site('tolland-dental.com', {
      '/': page(['info', 'care', 'hello'].map((name) => mailto(`${name}@tolland-dental.com`)).join('')),
    });
    const id = await api.run({ rows: [{ site: host }, { site: host, emails: `info@${host}` }] });
    const review = (action: string, name: string) =>
      api.call('POST', `/v1/jobs/${id}/reviews`, { action, row: 1, email: `${name}@${host}` });
    expect((await review('choose', 'nobody')).body.error.cause).toBe(`Row 1 has no address nobody@${host}.`);
    await review('reject', 'info');
    await review('choose', 'care');

    const rows = await api.results(id);
    expect(rows.map((row: { emails: string[] }) => row.emails)).toEqual([
      [`care@${host}`, `hello@${host}`],
      [`hello@${host}`, `care@${host}`],
    ]);
    const { file } = (await api.call('POST', `/v1/jobs/${id}/outreach`, { format: 'jsonl' })).body;
    const [exported, outreach] = await Promise.all([
      runCli(['export', id, '--format', 'json', '--storage-dir', scene.storageDir]),
      api.fetch(file).then((response) => response.text()),
    ]);
    expect(JSON.parse(exported.stdout)).toEqual(rows);
    expect(JSON.parse(outreach.split('\n')[0]!).email).toBe(`care@${host}`);
  });
});

test.each<[string, string, unknown, number, RegExp]>([
  ['GET', '/v1/lookup', undefined, 400, /website: give a website/],
  ['GET', '/v1/lookup?website=a.com&profile=maybe', undefined, 400, /profile: give true or false/],
  ['GET', '/v1/lookup?website=a.com&proxy=b', undefined, 400, /no parameter "proxy"/],
  ['POST', '/v1/jobs', { websites: ['a.com'], allowPrivate: true }, 400, /no parameter "allowPrivate"/],
  ['POST', '/v1/jobs', { websites: [] }, 400, /websites: give at least one/],
  ['POST', '/v1/jobs', { title: 'Nothing' }, 400, /either "rows" or "websites"/],
  ['POST', '/v1/jobs', { rows: [{ name: 'Acme' }] }, 400, /no column of websites/],
  ['POST', '/v1/jobs', { type: 'FeatureCollection' }, 400, /either "rows" or "websites"/],
  ['POST', '/v1/jobs', undefined, 400, /is empty/],
  ['GET', '/v1/jobs/..%2F..%2Fjobs', undefined, 404, /no job/],
  ['GET', '/v1/jobs/abc/results?format=pdf', undefined, 400, /format: give one of/],
  ['GET', '/v2', undefined, 404, /no GET \/v2/],
])('%s %s with %j is refused with a cause and a fix', async (method, path, body, status, cause) => {
  expect(await api.call(method, path, body)).toEqual({
    status,
    body: {
      error: {
        code: expect.any(String),
        cause: expect.stringMatching(cause),
        fix: expect.stringMatching(/\w/),
      },
    },
  });
});
