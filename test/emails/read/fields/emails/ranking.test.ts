import { describe, expect, it } from 'vitest';
import { extractEmails } from '../../../../../src/emails/read/fields/emails/extract.js';
import { isCredible, rankEmails } from '../../../../../src/emails/read/fields/emails/ranking.js';

const SITE = 'https://harrowfenbakery.com/';
const detailsOf = (...addresses: string[]) => extractEmails(addresses.join('<br>'), SITE);

const BEST_FIRST = [
  ['hello@harrowfenbakery.com', 'role', 'high'],
  ['bookings@harrowfenbakery.com', 'role', 'high'],
  ['bea.lund@harrowfenbakery.com', 'personal', 'high'],
  ['harrowfenbakery@gmail.com', 'role', 'medium'],
  ['press@harrowfenbakery.com', 'role', 'high'],
  ['bea.bakes@gmail.com', 'personal', 'medium'],
  ['jobs@harrowfenbakery.com', 'role', 'low'],
  ['harrowfenbakery@legalmail.it', 'role', 'low'],
  ['info@ledgerpine.com', 'role', 'low'],
] as const;

describe('ranking', () => {
  it('puts first the address that a person would write to', () => {
    const details = detailsOf(...BEST_FIRST.map(([email]) => email).reverse());
    expect(details.map(({ email, type, confidence }) => [email, type, confidence])).toEqual(BEST_FIRST);
  });

  it.each([
    'info@harrowfen-bakery.co.uk',
    'info@harrowfen.de',
    'info@shop.harrowfenbakery.com',
    'bea@web.de',
  ])('takes %s as the business’s own', (address) =>
    expect(detailsOf(address).map(isCredible)).toEqual([true]),
  );

  it.each(['privacy', 'datenschutz', 'webmaster', 'billing', 'lavora.con.noi'])(
    'searches on after %s@',
    (mailbox) => {
      expect(detailsOf(`${mailbox}@harrowfenbakery.com`).map(isCredible)).toEqual([false]);
    },
  );

  it('puts the back office last among doubtful addresses too', () => {
    const details = detailsOf('jobs@ledgerpine.com', 'bea.lund@ledgerpine.com');
    expect(details.map(({ email, confidence }) => [email, confidence])).toEqual([
      ['bea.lund@ledgerpine.com', 'low'],
      ['jobs@ledgerpine.com', 'low'],
    ]);
  });

  it('merges pages, keeping the best evidence for each address', () => {
    const inScript = extractEmails('<script>contact = { to: "info@harrowfenbakery.com" }</script>', SITE);
    const merged = rankEmails([
      ...detailsOf('jobs@harrowfenbakery.com'),
      ...inScript,
      ...detailsOf('info@harrowfenbakery.com'),
    ]);
    expect(merged.map(({ email, method }) => `${email} ${method}`)).toEqual([
      'info@harrowfenbakery.com text',
      'jobs@harrowfenbakery.com text',
    ]);
  });
});
