import { hostOf } from '../message/address.js';
import type { DkimKey } from './loopback/dkim-key.js';
import { DEMO_USER, type Sender } from './senders.js';

/** One message of an invented sender, whose site is on `port` of its own domain. */
export async function writeLetter(
  sender: Sender,
  sentAt: number,
  port: number,
  key: DkimKey,
): Promise<string> {
  const { name, address, way, trait, subject = "This week's news" } = sender;
  const domain = hostOf(address);
  const link =
    way === 'mailto' ? `mailto:leave@${domain}?subject=unsubscribe` : `https://${domain}:${port}/${way}`;
  const isOneClick = way === 'one-click' || way === 'redirect';
  const lines = [
    `From: "${name}" <${address}>`,
    `To: ${DEMO_USER}`,
    `Subject: ${trait === 'forwarded' ? 'Fwd: ' : ''}${subject}`,
    `Date: ${new Date(sentAt).toUTCString()}`,
    `Message-ID: <${sentAt}@${domain}>`,
    ...(isOneClick || way === 'mailto' ? [`List-Unsubscribe: <${link}>`] : []),
    ...(isOneClick ? ['List-Unsubscribe-Post: List-Unsubscribe=One-Click'] : []),
    ...(trait === 'discussion' ? [`List-Post: <mailto:${address}>`] : []),
    'Content-Type: text/html; charset=utf-8',
    '',
    `<p>All that is new this week.</p><p><a href="${link}">Unsubscribe</a></p>`,
    '',
  ];
  if (trait === 'unsigned') return lines.join('\r\n');
  const signed = await key.sign(lines.join('\r\n'), domain);
  return trait === 'forged' ? signed.replace('All that is new', 'Your account is locked') : signed;
}
