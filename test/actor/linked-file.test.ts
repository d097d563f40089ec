import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, it } from 'vitest';
import { linkedFile } from '../../src/actor/linked-file.js';
import { startDns } from '../support/dns.js';
import { redirect, Web } from '../support/web.js';

const web = await Web.start();
const dns = await startDns({ 'files.example': { A: '127.0.0.1' } });
afterAll(() => Promise.all([web.close(), dns.close()]));
for (const host of ['127.0.0.1', 'files.example'])
  web.site(host, {
    '/share': redirect('/leads.csv'),
    '/leads.csv': 'website\nacme.example\n',
    '/secret': 403,
  });

const read = (host: string, path: string, allowPrivate: boolean) =>
  text(
    linkedFile(new URL(path, web.proxyUrl.replace('127.0.0.1', host)), {
      allowPrivate,
      dnsServer: dns.address,
    }),
  );

describe('linkedFile', () => {
  it.each(['127.0.0.1', 'files.example'])('refuses %s, which is private, without a request', async (host) => {
    await expect(read(host, '/leads.csv', false)).rejects.toThrow('leads to a private network');
    expect(web.requests).toEqual([]);
  });

  it('follows a redirect to the file', async () => {
    expect(await read('files.example', '/share', true)).toBe('website\nacme.example\n');
  });

  it('does not take an error page for the list', async () => {
    await expect(read('127.0.0.1', '/secret', true)).rejects.toThrow('answers with HTTP 403');
  });
});
