import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { credentialsOf } from '../../../src/unsubscribe/accounts/credentials.js';
import { sendMailto } from '../../../src/unsubscribe/methods/mailto.js';
import { oneClick } from '../../../src/unsubscribe/methods/one-click.js';
import { Network } from '../../../src/unsubscribe/network/network.js';
import { ADA } from '../support/letters.js';
import { accountOf } from '../support/runtime.js';
import { startSenders } from '../support/senders.js';

const senders = await startSenders();
const { network } = senders;
afterAll(senders.stop);

describe('one-click', () => {
  it('posts the pair as a form, with no cookie or credentials', async () => {
    const url = senders.link();
    await oneClick(network, url.replace('//', '//user:pass@'));
    const [{ method, body, headers }] = senders.hitsOn(url);
    expect([method, body]).toEqual(['POST', 'List-Unsubscribe=One-Click']);
    expect(headers).toMatchObject({
      'content-type': 'application/x-www-form-urlencoded',
      'content-length': '26',
    });
    expect([headers.cookie, headers.authorization]).toEqual([undefined, undefined]);
  });

  it.each([
    [200, 'success'],
    [202, 'success'],
    [204, 'success'],
    [302, 'unconfirmed'],
    [404, 'failed'],
    [500, 'failed'],
  ])('takes HTTP %i as %s', async (code, status) => {
    expect(await oneClick(network, senders.link(code))).toMatchObject({ status });
  });

  it('follows no redirect', async () => {
    const location = senders.link();
    await oneClick(
      network,
      senders.link((_hit, response) => void response.writeHead(307, { location }).end()),
    );
    expect(senders.hitsOn(location)).toEqual([]);
  });

  it.each([
    '127.0.0.1',
    '2130706433',
    '0x7f.1',
    '[::ffff:127.0.0.1]',
    'localhost',
    'resolves-inward.test',
    'links.test',
  ])('does not reach an internal port as %s', async (host) => {
    await expect(oneClick(network, `https://${host}:${senders.internalPort}/`)).rejects.toThrow(/private/);
    expect(senders.state.internalConnections).toBe(0);
  });

  it('checks the certificate, even when the environment says not to', async () => {
    vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0');
    onTestFinished(() => void vi.unstubAllEnvs());
    const url = senders.link();
    await expect(oneClick(new Network({ ...senders.options, ca: undefined }), url)).rejects.toThrow(
      /certificate/,
    );
    const misnamed = new Network({ ...senders.options, allowHosts: [`other.test:${senders.webPort}`] });
    await expect(oneClick(misnamed, url.replace('links', 'other'))).rejects.toThrow(/altnames/);
    expect(senders.hitsOn(url)).toEqual([]);
  });
});

describe('mailto', () => {
  const account = accountOf(ADA, senders);

  it('goes from the alias, with its subject and body, to one recipient and with no added header', async () => {
    const uri =
      'mailto:leave@shop.test?subject=stop%2077&body=id%3D77&cc=a@x.test&bcc=b@x.test&to=c@x.test&x-evil=1';
    expect(await sendMailto(network, account, uri, 'shopping@mailbox.test')).toMatchObject({
      status: 'success',
    });
    const { message, ...envelope } = senders.mail.at(-1)!;
    expect(envelope).toEqual({ login: ADA, from: 'shopping@mailbox.test', to: ['leave@shop.test'] });
    expect(message).toMatchObject({
      from: { address: 'shopping@mailbox.test' },
      subject: 'stop 77',
      text: 'id=77\n',
    });
    expect(JSON.stringify(message.headers)).not.toMatch(/@x\.test|evil/);
  });

  it('fails when the recipient is refused or the certificate is unknown', async () => {
    await expect(sendMailto(network, account, 'mailto:gone@shop.test', ADA)).rejects.toThrow(/unknown/);
    await expect(sendMailto(new Network(), account, 'mailto:leave@shop.test', ADA)).rejects.toThrow(
      /certificate/,
    );
  });

  it('sends no password to a server without TLS', async () => {
    const onAuth = vi.fn();
    const plain = new SMTPServer({
      disabledCommands: ['STARTTLS'],
      allowInsecureAuth: true,
      disableReverseLookup: true,
      onAuth,
    });
    await once(plain.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void plain.close());
    const smtpPort = (plain.server.address() as AddressInfo).port;
    await expect(
      sendMailto(network, accountOf(ADA, { smtpPort }), 'mailto:a@shop.test', ADA),
    ).rejects.toThrow(/TLS/);
    expect(onAuth).not.toHaveBeenCalled();
  });
});

describe('an OAuth refresh token', () => {
  const withGrant = (token_uri: string) => ({
    ...accountOf(ADA),
    secret: { kind: 'refresh_token' as const, grant: { token_uri, client_id: 'app', refresh_token: 'old' } },
    saveSecret: vi.fn(),
  });

  it('is traded for an access token, and its successor is kept', async () => {
    const url = senders.link(
      (_hit, response) => void response.end('{"access_token":"fresh","refresh_token":"new"}'),
    );
    const account = withGrant(url);
    expect(await credentialsOf(network, account)).toEqual({ user: ADA, accessToken: 'fresh' });
    expect(senders.hitsOn(url)[0].body).toBe('client_id=app&refresh_token=old&grant_type=refresh_token');
    expect(account.saveSecret.mock.calls[0][0].grant.refresh_token).toBe('new');
  });

  it('is not blamed for an outage', async () => {
    await expect(credentialsOf(network, withGrant(senders.link(503)))).rejects.toThrow(/Try again later/);
  });

  it('says when it is refused', async () => {
    await expect(credentialsOf(network, withGrant(senders.link(400)))).rejects.toThrow(
      /refused the refresh token/,
    );
  });
});
