import { createHash } from 'node:crypto';
import { decodeWords } from 'postal-mime';
import { printable } from '../../shared/log.js';
import { withoutTag } from '../message/address.js';
import type { Message } from '../message/message.js';
import { organisationOf } from '../message/organisation.js';
import type { KnownList } from '../store/list-store.js';
import type { HeldListRow, ListIdentity } from '../store/tables.js';

const LONGEST_NAME = 200;
/** Unrelated senders write from these, so one's mail says nothing about another. */
const SHARED_DOMAINS =
  /^(gmail|googlegroups|outlook|hotmail|yahoo|icloud|substack|beehiiv|ghost|buttondown|ccsend|mailchimpapp|shopifyemail|brevosend|wixemails|simplelogin|passmail|anonaddy|addy|duck)\./;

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
  const list_name = printable(field.replace(/<.*|"/gs, '').trim() || listId.replace(/\..*/, '')).slice(
    0,
    LONGEST_NAME,
  );
  return { list_key, domain: organisationOf(sender), sender, sender_name: senderName, list_name, recipient };
}

/** It has shown no List-Id so far. */
export function isUnnamed({ list_key, sender, recipient }: KnownList): boolean {
  return list_key === keyOf(sender, recipient);
}

/** The lists that have been asked to stop or wait for review, for looking mail up in. */
export class KnownLists {
  private readonly byKey = new Map<string, KnownList>();
  private readonly bySender = new Map<string, KnownList>();
  private readonly byDomain = new Map<string, Map<string, KnownList>>();
  private readonly held = new Map<string, number>();

  constructor(lists: KnownList[], forReview: HeldListRow[]) {
    for (const list of lists) this.add(list);
    for (const list of forReview) this.noteHeld(list, list.offer_arrived_at);
  }

  add(list: KnownList): void {
    this.byKey.set(list.list_key, list);
    this.bySender.set(`${withoutTag(list.sender)} ${list.recipient}`, list);
    this.byDomain.set(
      list.domain,
      (this.byDomain.get(list.domain) ?? new Map<string, KnownList>()).set(list.id, list),
    );
  }

  noteHeld({ list_key }: ListIdentity, arrivedAt: number): void {
    this.held.set(list_key, arrivedAt);
  }

  /** When the newest message of a list under review arrived. */
  heldSince({ list_key }: ListIdentity): number | undefined {
    return this.held.get(list_key);
  }

  /** The first list of a domain that this address left before a time. */
  leftAtDomain(
    { domain, recipient }: Pick<KnownList, 'domain' | 'recipient'>,
    before: number,
  ): KnownList | undefined {
    if (SHARED_DOMAINS.test(domain)) return undefined;
    const leftAt = (list: KnownList): number => list.unsubscribed_at ?? Infinity;
    return [...(this.byDomain.get(domain)?.values() ?? [])]
      .filter((list) => list.recipient === recipient && leftAt(list) < before)
      .sort((a, b) => leftAt(a) - leftAt(b))[0];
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
