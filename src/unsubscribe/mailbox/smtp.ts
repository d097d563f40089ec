import { createTransport, type SMTPSentMessageInfo, type Transporter } from 'nodemailer';
import type { Account } from '../accounts/account.js';
import { credentialsOf } from '../accounts/credentials.js';
import type { Network } from '../network/network.js';
import { connectionFault } from './connection-fault.js';

const TIMEOUT_MS = 15_000;

export async function connectSmtp(
  network: Network,
  account: Account,
): Promise<Transporter<SMTPSentMessageInfo>> {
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

export async function checkSmtpLogin(network: Network, account: Account): Promise<void> {
  const transport = await connectSmtp(network, account);
  try {
    await transport.verify();
  } catch (error) {
    throw connectionFault('SMTP', error);
  } finally {
    transport.close();
  }
}
