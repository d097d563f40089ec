import type { AnyNode, Element } from 'domhandler';
import { lineage } from '../../html/traversal.js';
import { candidatesOf } from '../emails/candidates.js';
import { CLOAKS } from '../emails/cloaks/index.js';
import { READERS } from '../emails/readers/index.js';
import type { FieldSource } from '../field-source.js';
import { readPhones } from '../phones/phones.js';
import { spellsFullName, spellsPartOfName } from './mailboxes.js';
import type { Mention } from './mention.js';

/** How far below a name its address may stand, a short biography included. */
const REACH = 700;
const MOST_ANCESTORS = 10;

interface Placed {
  value: string;
  offset: number;
  node: AnyNode | undefined;
}

/** Where the page shows each of its business's addresses, in whatever cloak. */
function placedAddresses({ view, emails }: FieldSource): Placed[] {
  const own = new Set(emails.map(({ email }) => email));
  if (own.size === 0) return [];
  return [...READERS, ...CLOAKS]
    .flatMap((reader) => [...candidatesOf(reader, view, CLOAKS.includes(reader))])
    .filter(({ text, method }) => own.has(text) && !/^(?:json_ld|metadata|script_data)$/.test(method))
    .map(({ text, node, offset }) => ({ value: text, node, offset: offset ?? view.visible.offsetOf(node) }));
}

/** The card that each thing stands on: the one person who shares a box with it, or the one right above it in a list. */
function ownerOf(placed: Placed, cards: readonly Mention[], source: FieldSource): Mention | undefined {
  const boxesOf = (node: AnyNode | undefined): Element[] => (node ? lineage(node, MOST_ANCESTORS) : []);
  const near = cards.filter(({ offset = 0 }) => Math.abs(offset - placed.offset) < REACH);
  const boxes = near.map(({ offset = 0 }) => boxesOf(source.view.visible.nodeAt(offset)));
  const box = boxesOf(placed.node).find((element) => boxes.some((around) => around.includes(element)));
  const inBox = near.filter((_, index) => box && boxes[index]?.includes(box));
  const above = inBox.findLast(({ offset = 0 }) => offset <= placed.offset);
  const linesBetween =
    source.text.slice(above?.offset ?? placed.offset, placed.offset).split('\n').length - 1;
  const isOwnBox =
    new Set(inBox.map(({ name }) => name.name)).size === 1 && !/^(?:body|html|main)$/.test(box?.name ?? '');
  const isSameBlock = !boxesOf(placed.node).some(
    (element) => element.name === 'footer' && !boxesOf(box).includes(element),
  );
  if (!isSameBlock) return undefined;
  if (isOwnBox && cards.length > 1 && linesBetween <= 6)
    return above ?? (Math.abs((inBox[0]?.offset ?? 0) - placed.offset) < 3 ? inBox[0] : undefined);
  return linesBetween <= 3 ? above : undefined;
}

/** For each card its first thing, leaving out what several cards share. */
function share(things: Placed[], cards: readonly Mention[], source: FieldSource): Map<Mention, string> {
  const owned = things.slice(0, 200).flatMap((placed) => {
    const card = ownerOf(placed, cards, source);
    return card ? [{ card, value: placed.value }] : [];
  });
  const isShared = ({ card, value }: (typeof owned)[number]): boolean =>
    owned.some((other) => other.value === value && other.card.name.name !== card.name.name);
  return new Map(
    owned
      .filter((each) => !isShared(each))
      .reverse()
      .map(({ card, value }) => [card, value]),
  );
}

/** Gives each card the address and the number that the page shows on it. */
export function tieContacts(mentions: readonly Mention[], source: FieldSource): Mention[] {
  const cards = mentions.filter(({ isCard }) => isCard).sort((a, b) => (a.offset ?? 0) - (b.offset ?? 0));
  if (cards.length === 0) return [...mentions];
  const spells = (address: string, { name }: Mention): boolean =>
    spellsFullName(address, name) || spellsPartOfName(address, name);
  const isTeam = new Set(cards.map(({ name }) => name.name)).size > 1;
  const isGeneral = (address: string): boolean =>
    source.emails.some(
      ({ email, reasons }) =>
        email === address &&
        !reasons.includes('named_mailbox') &&
        (!isTeam || reasons.includes('general_inbox')),
    );

  const addresses = share(placedAddresses(source), cards, source);
  for (const [card, address] of addresses) {
    const isAnothers = mentions.some((other) => spells(address, other)) || isGeneral(address) || !isTeam;
    if (!spells(address, card) && isAnothers) addresses.delete(card);
  }
  const numbers = source
    .once(readPhones)
    .flatMap(({ phone, offset }) =>
      offset === undefined ? [] : [{ value: phone, offset, node: source.view.visible.nodeAt(offset) }],
    );
  const phones = share(numbers, cards, source);
  return mentions.map((mention) => ({
    ...mention,
    email: mention.email ?? addresses.get(mention),
    // Beside one name alone stands the business's own number.
    phone: mention.phone ?? (isTeam || addresses.has(mention) ? phones.get(mention) : undefined),
  }));
}
