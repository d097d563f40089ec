import { createTransport, type SMTPSentMessageInfo, type Transporter } from 'nodemailer';
import type { Account } from '../accounts/account.js';
import { credentialsOf } from '../accounts/credentials.js';
import { Fault } from '../fault.js';
import type { Network } from '../network/network.js';
import { connectionFault, isRefusedLogin } from './connection-fault.js';

const TIMEOUT_MS = 15_000;

export async function connectSmtp(
  network: Network,
  account: Account,
): Promise<Transporter<SMTPSentMessageInfo>> {
  if (!account.smtp)
    throw new Fault('This list can only be left by mail, and the mailbox has no SMTP login.');
  const { host, port, tls } = account.smtp;
  const credentials = await credentialsOf(network, account);
  return createTransport({
    host,
    port,
    secure: tls === 'implicit',
    requireTLS: true,
    tls: network.tls,
    auth: 'pass' in credentials ? credentials : { ...credentials, type: 'OAuth2' },
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: 2 * TIMEOUT_MS,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
}

/** Whether the server takes the login. Microsoft 365 has SMTP logins switched off by default. */
export async function takesSmtpLogin(network: Network, account: Account): Promise<boolean> {
  const transport = await connectSmtp(network, account);
  try {
    return await transport.verify();
  } catch (error) {
    if (isRefusedLogin(error)) return false;
    throw connectionFault('SMTP', error);
  } finally {
    transport.close();
  }
}
