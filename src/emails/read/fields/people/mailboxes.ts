import { fold } from '../common/words.js';
import { isRoleWord } from '../emails/rules/mailboxes.js';
import type { Name } from './names.js';

type Parts = Pick<Name, 'first' | 'last'>;

/** `Müller` and `mueller` compare equal. */
const keyOf = (text: string | null): string =>
  fold(text ?? '')
    .replace(/([aou])e/g, '$1')
    .replace(/\d+$/, '');
const mailboxOf = (address: string): string => keyOf(address.slice(0, address.lastIndexOf('@')));

/** A double surname is written whole, or by either part. */
function surnamesOf({ last }: Parts): string[] {
  const parts = (last ?? '').split(/[ -]/).filter((part) => part.length > 3);
  return [...new Set([last, ...parts].map(keyOf))].filter(Boolean);
}

/** Whether a mailbox has both names in it, or the surname with an initial. */
export function spellsFullName(address: string, name: Parts): boolean {
  const [mailbox, first] = [mailboxOf(address), keyOf(name.first)];
  if (!first) return false;
  return surnamesOf(name).some(
    (last) =>
      mailbox === first.charAt(0) + last ||
      mailbox === last + first.charAt(0) ||
      (mailbox.includes(first) && mailbox.replace(first, '').includes(last)),
  );
}

/** Whether a mailbox is one part of the name, or its initials. That says whose it is only within one business. */
export function spellsPartOfName(address: string, name: Parts): boolean {
  const [mailbox, first] = [mailboxOf(address), keyOf(name.first)];
  const forms = [
    first,
    ...surnamesOf(name).flatMap((last) => [
      last,
      `dr${last}`,
      ...(first ? [first + last.charAt(0), first.charAt(0) + last.charAt(0)] : []),
    ]),
  ];
  return mailbox.length > 1 && !isRoleWord(mailbox) && forms.includes(mailbox);
}

/** The usual ways to make a mailbox of a name. They serve only to know a suppressed person again. */
export function usualMailboxes(name: Parts): string[] {
  const [first, last] = [fold(name.first ?? ''), fold(name.last ?? '')];
  const initial = first.charAt(0);
  const both =
    first && last
      ? ['', '.', '_', '-'].flatMap((joint) => [
          first + joint + last,
          initial + joint + last,
          last + joint + first,
        ])
      : [];
  return [first, last, ...both].filter(Boolean);
}
