import { domainToASCII } from 'node:url';
import { UsageError } from '../../../shared/usage-error.js';
import { isMailDomain } from '../../read/fields/emails/address.js';
import { siteIn } from '../input/cell-site.js';
import { decodeText } from '../../../shared/table/decoding.js';
import { fileChunks } from '../../../shared/table/file-chunks.js';
import type { Cell } from '../input/table.js';
import { isUnderAny } from '../../site/blocklist.js';

const MARK = '[suppressed]';
const AT = /[@＠]|%(?:25)?40|&#0*64;|\\u0040| ?[[({]at[\])}] ?/gi;
const LOCAL_PART_BEFORE = /[\p{L}\p{M}\p{N}_+'&.%\\-]{1,80}$/u;
const DOMAIN_AFTER = /^[\p{L}\p{M}\p{N}-]+(?:(?:\.| ?[[({]dot[\])}] ?)[\p{L}\p{M}\p{N}-]+)+/iu;
/** What may stand right before an address in running text, a URL or embedded JSON. */
const GLUE = /^[_+.-]+|['&]|\.{2,}|%[\da-f]{2}|\\u[\da-f]{4}|\\[nrt]?|^[\d.+-]{6,}/gi;

const isHeader = (line: string): boolean =>
  /^[^@]*$/.test(line) && /mail|domain|ad+ress|site|url|name|suppress|[,;\t]/i.test(line);
const hostKey = (host: string): string => (domainToASCII(host) || host.toLowerCase()).replace(/\.$/, '');

/** The same for each spelling of one mailbox, a `+tag` included. */
function mailboxKey(local: string, domain: string): string {
  return `${local
    .normalize('NFC')
    .toLowerCase()
    .replace(/(?<=.)\+.*/, '')}@${hostKey(domain)}`;
}

/** An address or a bare domain, from any of the ways that lists write them. */
function entryOf(word: string): string | undefined {
  const text = word.replace(/^mailto:|^'|['.]$/gi, '').replace(/^\*?[@.]/, '');
  const address = /^([^@/]+)@([^@/?]+\.[^@/?]+)/.exec(text);
  return address ? address[0].toLowerCase() : siteIn(text)?.host;
}

/** Reads addresses and domains from a text or CSV file. A line that holds neither is refused, unless it is the header. */
export async function readSuppressionList(path: string): Promise<string[]> {
  let text = '';
  for await (const piece of decodeText(fileChunks(path), { name: path, notes: [] })) text += piece;
  let mayBeHeader = true;
  const entries = text.split(/\r\n?|\n/).flatMap((line, index) => {
    const words = line.replace(/(?:^|\s)#.*|^sep=.$/, '').match(/[^\s\p{Cf},;|"<>()[\]{}]+/gu) ?? [];
    const found = words.flatMap((word) => entryOf(word) ?? []);
    if (words.length === 0) return [];
    if (found.length === 0 && !(mayBeHeader && isHeader(line))) {
      const shown = JSON.stringify(line.slice(0, 60));
      throw new UsageError(
        `Line ${index + 1} of ${path} holds no address or domain: ${shown}. Correct it or remove it.`,
      );
    }
    mayBeHeader &&= found.length === 0;
    return found;
  });
  return [...new Set(entries)];
}

/** The addresses and domains that must not be contacted. A domain covers its subdomains. */
export class Suppression {
  private readonly mailboxes = new Set<string>();
  private readonly domains = new Set<string>();

  constructor(entries: readonly string[]) {
    for (const written of entries) {
      const [local = '', domain] = (entryOf(written.trim()) ?? written.trim()).split('@');
      if (domain) this.mailboxes.add(mailboxKey(local, domain));
      else if (local) this.domains.add(hostKey(local));
    }
  }

  get isEmpty(): boolean {
    return this.mailboxes.size + this.domains.size === 0;
  }

  coversHost(hostname: string): boolean {
    return this.domains.size > 0 && isUnderAny(hostKey(hostname), this.domains);
  }

  coversUrl(url: string): boolean {
    return this.domains.size > 0 && this.coversHost(URL.parse(url)?.hostname ?? '');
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
