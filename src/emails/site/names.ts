import { parse } from 'tldts';

/** Shorter names turn up inside others by chance. */
export const SHORTEST_NAME = 5;

/** Letters and digits alone, so that `Müller & Co` and `mueller-co` compare equal. */
export function squeeze(name: string): string {
  return name
    .toLowerCase()
    .normalize('NFD')
    .replace(/[^a-z\d]/g, '')
    .replace(/([aou])e/g, '$1');
}

/** A domain's name without its subdomains and its suffix. */
export function nameOf(domain: string): string {
  return squeeze(parse(domain, { allowPrivateDomains: true }).domainWithoutSuffix ?? '');
}

/** Whether two squeezed names are the same, or one holds the other. */
export function overlap(a: string, b: string): boolean {
  return (
    (a === b && a.length > 1) ||
    (a.length >= SHORTEST_NAME && b.includes(a)) ||
    (b.length >= SHORTEST_NAME && a.includes(b))
  );
}

/** Whether two URLs are on hosts that bear one name. */
export function shareName(a: string, b: string): boolean {
  const [one, other] = [new URL(a).hostname, new URL(b).hostname];
  return one === other || overlap(nameOf(one), nameOf(other));
}
