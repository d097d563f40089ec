import { expect, test } from 'vitest';
import { RowComposer } from '../../../src/emails/io/output/result-row.js';
import { MailCheck } from '../../../src/emails/mail/mail-check.js';
import { Suppression } from '../../../src/emails/suppression/suppression.js';
import { startDns } from '../../support/dns.js';
import { gist, List } from '../../support/lists.js';
import { mailto, page, Web } from '../../support/web.js';
import { layoutOf, NONE } from '../io/output/answers.js';

test('--verify-mx drops only what DNS says takes no mail, and asks once per domain', async () => {
  const dns = await startDns({
    'mx-ferriby.com': { MX: 'mail.mx-ferriby.com' },
    'address-ferriby.com': { A: '127.0.0.1' },
    'null-ferriby.com': { MX: '.', A: '127.0.0.1' },
    'bare-ferriby.com': {},
    'failing-ferriby.com': 'servfail',
  });
  const web = await Web.start();
  web.generate = (host) => ({ '*': page(mailto(`info@${host}`)) });
  const names = ['mx', 'address', 'null', 'bare', 'missing', 'failing'].map((name) => `${name}-ferriby.com`);
  const list = new List([...names, 'mx-ferriby.com/branch'], web);
  const flags = ['--verify-mx', '--dns-server', dns.address];

  const rows = await list.run(flags);
  expect(rows.map(gist)).toEqual([
    'info@mx-ferriby.com',
    'info@address-ferriby.com',
    'no_mail_server',
    'no_mail_server',
    'no_mail_server',
    'info@failing-ferriby.com',
    'info@mx-ferriby.com',
  ]);
  expect(rows[0]).toMatchObject({ email_details: [{ mx: 'ok' }] });
  expect(rows[5]).toMatchObject({
    email_details: [{ mx: 'unknown' }],
    email_warnings: expect.arrayContaining(['mx_unknown']),
  });
  expect(dns.queries.filter((query) => query === 'MX mx-ferriby.com')).toHaveLength(1);

  dns.queries.length = 0;
  expect(await list.run(flags)).toEqual(rows);
  expect(new Set(dns.queries)).toEqual(new Set(['MX failing-ferriby.com']));
  expect((await list.run()).map((row) => row.email_status)).toEqual(Array(7).fill('found'));
  dns.close();
  await web.close();
});

test("--verify-mx checks the list's own addresses too", async () => {
  const dns = await startDns({ 'mx-ferriby.com': { MX: 'mail.mx-ferriby.com' } });
  const layout = layoutOf(['website', 'emails']);
  const composer = new RowComposer(layout, new Suppression([]));
  const row = ['ferriby.com', 'ann@missing-ferriby.com, ann@mx-ferriby.com'];
  const answer = await new MailCheck(dns.address).apply(NONE, composer.carriedAddresses(row, NONE));
  expect(composer.toJson(row, answer)).toMatchObject({
    input_emails: row[1],
    emails: ['ann@mx-ferriby.com'],
    email_warnings: ['input_address_rejected'],
  });
  dns.close();
});
