import { hostOf, withoutTag } from '../message/address.js';
import type { Message } from '../message/message.js';
import { organisationOf } from '../message/organisation.js';

/** A user's addresses. An alias `@example.com` stands for a whole domain. */
export interface Identity {
  email: string;
  aliases: readonly string[];
}

/** Gmail ignores the dots in a name, and has two domains. */
function withoutGmailDots(address: string): string {
  const name = /^(.*)@(gmail|googlemail)\.com$/.exec(address)?.[1];
  return name ? `${name.replaceAll('.', '')}@gmail.com` : address;
}

export function isOwn({ email, aliases }: Identity, address: string): boolean {
  const forms = [address, withoutTag(address), `@${hostOf(address)}`].map(withoutGmailDots);
  return [email, ...aliases].some((own) => forms.includes(withoutGmailDots(own)));
}

/** Which of the user's addresses is on the list. Nothing when the mail was written to somebody else. */
export function subscribedAddress(identity: Identity, { headers, sender }: Message): string | undefined {
  const own = (address: string): boolean => isOwn(identity, address);
  const named = headers.addresses('to', 'cc');
  // Each hop adds its line on top, so the lowest is the address that the sender used.
  const delivered = ['x-original-to', 'envelope-to', 'x-delivered-to', 'delivered-to'].flatMap((name) =>
    headers.addresses(name).reverse(),
  );
  const isBlindCopy = named.every((address) => organisationOf(address) === organisationOf(sender));
  return named.find(own) ?? (isBlindCopy ? (delivered.find(own) ?? identity.email) : undefined);
}
