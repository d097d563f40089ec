import { createHash } from 'node:crypto';
import { decodeWords } from 'postal-mime';
import { withoutTag } from '../message/address.js';
import type { Message } from '../message/message.js';
import { organisationOf } from '../message/organisation.js';
import type { KnownList, ListIdentity } from '../store/list-store.js';

export function digest(...parts: (string | undefined)[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 27);
}

const keyOf = (sender: string, recipient: string, listId = ''): string =>
  digest(organisationOf(sender), listId || withoutTag(sender), recipient);

/** A list is its List-Id, or else its From address. The domain is part of it, so no sender can pose as another's list. */
export function identifyList({ headers, sender, senderName }: Message, recipient: string): ListIdentity {
  const field = decodeWords(headers.lowest('list-id') ?? '');
  const listId = (/<([^<>]+)>\s*$/.exec(field)?.[1] ?? field).replace(/\s+/g, '').toLowerCase();
  const list_key = keyOf(sender, recipient, listId);
  return { list_key, domain: organisationOf(sender), sender, sender_name: senderName, recipient };
}

/** The lists that have been asked to stop, for looking mail up in. */
export class KnownLists {
  private readonly byKey = new Map<string, KnownList>();
  private readonly bySender = new Map<string, KnownList>();

  constructor(lists: KnownList[]) {
    for (const list of lists) this.add(list);
  }

  add(list: KnownList): void {
    this.byKey.set(list.list_key, list);
    this.bySender.set(`${withoutTag(list.sender)} ${list.recipient}`, list);
  }

  /** The sender's list that has shown no List-Id so far. */
  unnamed({ sender, recipient }: ListIdentity): KnownList | undefined {
    return this.byKey.get(keyOf(sender, recipient));
  }

  rename(list: KnownList, list_key: string): KnownList {
    const renamed = { ...list, list_key };
    this.byKey.delete(list.list_key);
    this.add(renamed);
    return renamed;
  }

  /** A sender that drops its List-Id is still the same sender. */
  find(message: Message, recipient: string): KnownList | undefined {
    const exact = this.byKey.get(identifyList(message, recipient).list_key);
    if (exact || message.headers.has('list-id')) return exact;
    return this.bySender.get(`${withoutTag(message.sender)} ${recipient}`);
  }
}
