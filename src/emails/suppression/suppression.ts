import type { Cell } from '../../shared/table/cell.js';
import { isMailDomain } from '../read/fields/emails/address.js';
import { isUnderAny } from '../site/blocklist.js';
import { parseWebsiteCell } from '../site/website-cell.js';
import { entryOf, hostKey, kindOf, profileOf } from './entry.js';

const MARK = '[suppressed]';
const AT = /[@＠]|%(?:25)?40|&#0*64;|\\u0040| ?[[({]at[\])}] ?/gi;
const LOCAL_PART_BEFORE = /[\p{L}\p{M}\p{N}_+'&.%\\-]{1,80}$/u;
const DOMAIN_AFTER = /^[\p{L}\p{M}\p{N}-]+(?:(?:\.| ?[[({]dot[\])}] ?)[\p{L}\p{M}\p{N}-]+)+/iu;
/** What may stand right before an address in running text, a URL or embedded JSON. */
const GLUE = /^[_+.-]+|['&]|\.{2,}|%[\da-f]{2}|\\u[\da-f]{4}|\\[nrt]?|^[\d.+-]{6,}/gi;

/** The same for each spelling of one mailbox, a `+tag` included. */
function mailboxKey(local: string, domain: string): string {
  return `${local
    .normalize('NFC')
    .toLowerCase()
    .replace(/(?<=.)\+.*/, '')}@${hostKey(domain)}`;
}

/** The addresses, domains and profiles that must not be contacted. A domain covers its subdomains. */
export class Suppression {
  private readonly mailboxes = new Set<string>();
  private readonly domains = new Set<string>();
  private readonly profiles = new Set<string>();

  constructor(entries: readonly string[]) {
    this.add(entries);
  }

  add(entries: readonly string[]): void {
    for (const written of entries) {
      const entry = entryOf(written.trim()) ?? written.trim();
      const [local = '', domain = ''] = entry.split('@');
      const kind = kindOf(entry);
      if (kind === 'profile') this.profiles.add(entry);
      else if (kind === 'address') this.mailboxes.add(mailboxKey(local, domain));
      else if (entry) this.domains.add(hostKey(entry));
    }
  }

  get isEmpty(): boolean {
    return this.mailboxes.size + this.domains.size + this.profiles.size === 0;
  }

  coversHost(hostname: string): boolean {
    return this.domains.size > 0 && isUnderAny(hostKey(hostname), this.domains);
  }

  /** A profile covers the pages under it. */
  coversUrl(url: string): boolean {
    const parsed = this.domains.size + this.profiles.size > 0 && URL.parse(url);
    if (!parsed) return false;
    const parts = (this.profiles.size > 0 && profileOf(parsed)?.split('/')) || [];
    return (
      this.coversHost(parsed.hostname) ||
      parts.some((_, last) => this.profiles.has(parts.slice(0, last + 1).join('/')))
    );
  }

  /** Whether a row's website cell names a suppressed site or profile. */
  coversWebsite(cell: string): boolean {
    const site = this.domains.size + this.profiles.size > 0 ? parseWebsiteCell(cell) : 'empty';
    return typeof site !== 'string' && this.coversUrl(site.url);
  }

  coversAddress(address: string): boolean {
    const at = address.lastIndexOf('@');
    return this.covers(address.slice(0, at), address.slice(at + 1));
  }

  /** The text with a mark in place of each suppressed address. */
  scrub(text: string): string {
    let scrubbed = '';
    let done = 0;
    for (const { 0: sign, index } of text.matchAll(AT)) {
      if (index < done) continue;
      const after = index + sign.length;
      const domain = DOMAIN_AFTER.exec(text.slice(after, after + 300))?.[0];
      const local = domain && LOCAL_PART_BEFORE.exec(text.slice(Math.max(done, index - 80), index))?.[0];
      const start =
        domain && local ? this.coveredFrom(local, domain.replace(/ ?[[({]dot[\])}] ?/gi, '.')) : undefined;
      if (start === undefined || !domain || !local) continue;
      scrubbed += text.slice(done, index - local.length + start) + MARK;
      done = after + domain.length;
    }
    return scrubbed + text.slice(done);
  }

  scrubCell(cell: Cell): Cell {
    if (typeof cell === 'string') return this.scrub(cell);
    if (typeof cell !== 'object' || cell === null) return cell;
    if (Array.isArray(cell)) return cell.map((item) => this.scrubCell(item));
    return Object.fromEntries(
      Object.entries(cell).map(([key, item]) => [this.scrub(key), this.scrubCell(item)]),
    );
  }

  private covers(local: string, domain: string): boolean {
    return this.mailboxes.has(mailboxKey(local, domain)) || this.coversHost(domain);
  }

  /** Where in `local` a suppressed address starts, given that text may be glued to either end of it. */
  private coveredFrom(local: string, domain: string): number | undefined {
    const starts = [0, ...[...local.matchAll(GLUE)].map((glue) => glue.index + glue[0].length)];
    const withoutLastWord = domain.replace(/(?:\.[^.]*|-[^.]*)$/, '');
    const domains =
      isMailDomain(domain) && !/\.\p{Lu}\p{Ll}+$/u.test(domain) ? [domain] : [domain, withoutLastWord];
    return starts.find((start) => domains.some((name) => this.covers(local.slice(start), name)));
  }
}
