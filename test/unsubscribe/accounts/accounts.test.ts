import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { appPassword, providerOfAddress } from '../../../src/unsubscribe/accounts/providers.js';
import { chooseServers, parseServer } from '../../../src/unsubscribe/accounts/servers.js';
import { Vault } from '../../../src/unsubscribe/accounts/vault.js';
import { loggable } from '../../../src/unsubscribe/fault.js';

describe('servers', () => {
  it.each([
    ['imap', 'Mail.test', { host: 'mail.test', port: 993, tls: 'implicit' }],
    ['imap', 'imap://127.0.0.1:1143', { host: '127.0.0.1', port: 1143, tls: 'starttls' }],
    ['smtp', 'mail.test:587', { host: 'mail.test', port: 587, tls: 'starttls' }],
    ['smtp', 'smtps://[::1]', { host: '::1', port: 465, tls: 'implicit' }],
  ] as const)('reads --%s %s', (protocol, text, server) =>
    expect(parseServer(protocol, text)).toEqual(server),
  );

  it('reads back any host and port', () => {
    const port = fc.integer({ min: 1, max: 65_535 });
    fc.assert(
      fc.property(fc.domain(), port, (host, port) => {
        expect(parseServer('imap', `imaps://${host}:${port}`)).toEqual({ host, port, tls: 'implicit' });
      }),
      { seed: 21 },
    );
  });

  it('refuses a password in a URL without repeating it', () => {
    expect(() => parseServer('imap', 'imaps://ada:hunter2@mail.test')).toThrow(/^(?!.*hunter2)--imap/);
  });

  it('knows a provider by the address or by its IMAP host, and asks otherwise', () => {
    expect(chooseServers('ada@work.test', { imap: 'imap.gmail.com' })).toEqual(
      chooseServers('ada@gmail.com', {}),
    );
    expect(() => chooseServers('ada@work.test', {})).toThrow(/--imap HOST/);
  });
});

it.each([
  ['ada@gmail.com', 'abcd efgh\u00a0ijkl mnop ', 'abcdefghijklmnop'],
  ['ada@gmail.com', 'any other words', 'any other words'],
  ['ada@work.test', 'abcd efgh ijkl mnop', 'abcd efgh ijkl mnop'],
])('for %s, takes the pasted password %j as %j', (email, typed, password) =>
  expect(appPassword(providerOfAddress(email), typed)).toBe(password),
);

it('opens a sealed secret only with its key and for its user', () => {
  const vault = new Vault('k'.repeat(32));
  const sealed = vault.seal('ada', 'hunter2');
  expect(vault.open('ada', sealed)).toBe('hunter2');
  expect(() => vault.open('bob', sealed)).toThrow(/does not open/);
  expect(() => new Vault('x'.repeat(32)).open('ada', sealed)).toThrow(/does not open/);
});

it("logs only the code of a library's error", () => {
  const error = Object.assign(new Error('Key (sender)=(news@shop.test) exists'), { code: '23505' });
  expect(loggable(error)).toMatch(/^(?!.*shop).*23505/);
  expect(loggable({ code: 'https://shop.test/u' })).not.toContain('shop');
});
