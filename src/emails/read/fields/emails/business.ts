import { domainToASCII } from 'node:url';
import { parse } from 'tldts';
import { type Page, textOf } from '../../html/page.js';
import { nameOf, overlap, SHORTEST_NAME, squeeze } from '../../../site/names.js';
import { Scope } from '../../../site/scope.js';
import { domainOf, localPartOf } from './address.js';
import { isFreeMail } from './rules/free-mail.js';
import { isRoleWord, purposeOf } from './rules/mailboxes.js';

/** How an address stands to the business, the closest first. */
export type Tie = 'own_domain' | 'second_domain' | 'business_name' | 'free_mail' | 'other_domain';

/** The business behind a page, as far as its URL and title tell. */
export class Business {
  readonly hosts: string[];
  private readonly scopes: Scope[];
  private readonly names: string[];
  private readonly title: string;
  private readonly owned = new Map<string, boolean>();

  constructor(page: Page, siteUrl: string | undefined) {
    const urls = [...new Set([page.url, siteUrl ?? page.url])].filter((url) => URL.canParse(url));
    this.hosts = urls.map((url) => new URL(url).hostname.replace(/^www\./, ''));
    this.scopes = urls.map((url) => Scope.ofPage(url, siteUrl));
    // On a shared platform the domain is the platform's, and the name is in the subdomain or the path.
    this.names = this.hosts.map((host) => {
      const registrable = parse(host).domain ?? host;
      return this.owns(registrable) ? nameOf(host) : squeeze(host.slice(0, -registrable.length));
    });
    const [title] = page.elements('title');
    this.title = title ? squeeze(textOf(title, 200)) : '';
  }

  owns(domain: string): boolean {
    let isOwn = this.owned.get(domain);
    if (isOwn === undefined) {
      const url = `https://${domainToASCII(domain)}/`;
      isOwn = URL.canParse(url) && this.scopes.some((scope) => scope.contains(new URL(url)));
      this.owned.set(domain, isOwn);
    }
    return isOwn;
  }

  /** Whether an address is that of the platform on which the business is a tenant. */
  isPlatforms(address: string): boolean {
    const domain = parse(domainOf(address)).domain;
    if (isFreeMail(domainOf(address)) || this.owns(domainOf(address))) return false;
    // On a host that is only taken for a platform, a named mailbox may well be the tenant's.
    const isShared = ({ isOnKnownPlatform, ownsRoot }: Scope): boolean =>
      isOnKnownPlatform || (!ownsRoot && purposeOf(address, false) !== 'named_mailbox');
    return this.scopes.some((scope) => scope.platform === domain && scope.isTenant && isShared(scope));
  }

  tieOf(address: string): Tie {
    const domain = domainOf(address);
    if (this.owns(domain)) return 'own_domain';
    const isFree = isFreeMail(domain);
    if (!isFree && this.isCalled(nameOf(domain))) return 'second_domain';
    const local = squeeze(localPartOf(address)).replace(/\d+$/, '');
    // A page's title may be a role word, as "Datenschutz" is.
    if (isRoleWord(local)) return isFree ? 'free_mail' : 'other_domain';
    // A short mailbox such as `studio` is a word of the business's name as often as not.
    if (local.length >= (isFree ? SHORTEST_NAME : 10) && this.isCalled(local)) return 'business_name';
    if (local.length > SHORTEST_NAME && this.names.includes(local)) return 'business_name';
    return isFree ? 'free_mail' : 'other_domain';
  }

  /** Whether a mailbox has the whole name of the business in it. */
  isNamedIn(address: string): boolean {
    const local = squeeze(localPartOf(address));
    return this.names.some(
      (name) => local === name || (name.length >= SHORTEST_NAME && local.includes(name)),
    );
  }

  /** Whether a word is part of the business's name, as its domain or its title gives it. */
  hasInName(word: string): boolean {
    const squeezed = squeeze(word);
    return squeezed.length > 3 && [...this.names, this.title].some((name) => name.includes(squeezed));
  }

  private isCalled(name: string): boolean {
    return (
      this.names.some((own) => overlap(own, name)) ||
      (name.length > SHORTEST_NAME && this.title.includes(name))
    );
  }
}
