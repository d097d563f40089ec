import type { Account } from '../accounts/account.js';
import { connectSmtp } from '../mailbox/smtp.js';
import { parseMailto } from '../message/mailto.js';
import type { Network } from '../network/network.js';
import { failed, type Outcome } from './outcome.js';

/** Sends the list's own subject and body through the user's mail server, from the address that is on the list. */
export async function sendMailto(
  network: Network,
  account: Account,
  uri: string,
  from: string,
): Promise<Outcome> {
  const mailto = parseMailto(uri);
  if (!mailto) return failed('The mailto address cannot be used.');
  const { to, subject, body } = mailto;
  const transport = await connectSmtp(network, account);
  try {
    const { response } = await transport.sendMail({
      envelope: { from, to: [to] },
      from,
      to,
      subject,
      text: body,
    });
    return { status: 'success', detail: `Your mail server accepted the request to ${to} (${response}).` };
  } finally {
    transport.close();
  }
}
