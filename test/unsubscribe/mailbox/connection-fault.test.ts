import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { createInterface } from 'node:readline';
import { createServer } from 'node:tls';
import { SMTPServer } from 'smtp-server';
import { expect, it, onTestFinished } from 'vitest';
import { makeCertificates } from '../../../src/unsubscribe/demo/loopback/certificates.js';
import { ImapMailbox } from '../../../src/unsubscribe/mailbox/imap-mailbox.js';
import { takesSmtpLogin } from '../../../src/unsubscribe/mailbox/smtp.js';
import { Network } from '../../../src/unsubscribe/network/network.js';
import { accountOf } from '../support/runtime.js';

const { ca, server: tls } = makeCertificates([]);
const network = new Network({ ca });

async function listen(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

it.each([
  ['LOGIN', 'NO [UNAVAILABLE] Busy', /Try again later/],
  ['LOGIN', 'NO [LIMIT] Busy', /Try again later/],
  ['LOGIN', 'NO [AUTHENTICATIONFAILED] Wrong', /valid app password/],
  ['NAMESPACE', 'BAD User is authenticated but not connected.', /Switch IMAP on/],
])('answers an IMAP %s that ends in "%s" with %s', async (command, refusal, advice) => {
  const server = createServer(tls, (socket) => {
    socket.write('* OK [CAPABILITY IMAP4rev1] Ready\r\n');
    createInterface(socket)
      .on('error', () => undefined)
      .on('line', (line) => {
        const [tag, verb] = line.split(' ');
        if (verb === 'CAPABILITY') socket.write('* CAPABILITY IMAP4rev1 NAMESPACE\r\n');
        socket.write(`${tag} ${verb === command ? refusal : 'OK So be it'}\r\n`);
      });
  });
  const account = accountOf('ada@mailbox.test', { imapPort: await listen(server) });
  await expect(ImapMailbox.connect(network, account)).rejects.toThrow(advice);
});

it.each([
  [454, expect.stringMatching(/Try again later/)],
  [535, false],
])('answers an SMTP login that ends in %i with %s', async (responseCode, answer) => {
  const smtp = new SMTPServer({
    ...tls,
    disableReverseLookup: true,
    onAuth: (_login, _session, done) => done(Object.assign(new Error('No'), { responseCode })),
  }).on('error', () => undefined);
  const account = accountOf('ada@mailbox.test', { smtpPort: await listen(smtp.server) });
  expect(await takesSmtpLogin(network, account).catch((error) => error.message)).toEqual(answer);
});
