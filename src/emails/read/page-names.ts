import { digText, hasType, jsonLdBlocks, type JsonObject } from '../../shared/json-ld.js';
import { isSameName, mentions, namesTrade } from '../site/business-names.js';
import { hostNameOf, slugOf } from '../site/entry-url.js';
import { Scope } from '../site/scope.js';
import { type Page, textOf } from './html/page.js';
import { isPageName } from './links/page-kind.js';

/** What a page says of whose it is. */
export interface PageNames {
  /** What the page is about: from its title, its heading and its structured data. */
  subject: string[];
  /** What the site around it is called. */
  site: string[];
  /** It looks like one business's page on a site that has many. */
  looksShared: boolean;
}

const LONGEST_NAME = 100;
const MOST_NAMES = 8;
const TITLE_BREAK = /\s*[|｜•·»›]\s*|\s[-–—/]\s|\s?::?\s/;
const COPYRIGHT =
  /(?:©|\(c\)|copyright)(?:[\s\d,©–-]|by\b)*([^\n|•·©,]{2,60}?)(?=\.? ?(?:$|[\n|•·,]|\. | [-–] |\d{4}))/gi;
const RIGHTS_RESERVED =
  /\b(?:all rights|alle rechte|tous droits|tutti i diritti|todos (?:los derechos|os direitos))[^\n.|]*/gi;
const NO_BUSINESS =
  /^(?:Web(?:Site|Page)|\w*(?:Page|List|Item|Object|Article|Posting|Action|Address|Offer|Rating|Review|Event)|Product|Service|Person|Place|Brand)$/;
/** What only a site that lists other businesses says. */
const DIRECTORY_WORDS =
  /claim (?:this|your) (?:business|listing|profile|page)|is this your (?:business|company|restaurant|listing)|own this business|(?:add|list|register) your (?:business|company|restaurant|practice)|report this (?:listing|profile)|business directory|branchenbuch|firma eintragen|eintrag (?:bearbeiten|melden|beanspruchen)|ist (?:das|dies) ihr (?:unternehmen|eintrag)|(?:revendiquer|signaler) cette fiche|(?:ajoutez|inscrivez) votre (?:entreprise|établissement)|(?:aggiungi|registra|rivendica) la tua attività|(?:añade|registra|reclama) tu (?:negocio|empresa)|cadastre sua empresa|bedrijf (?:toevoegen|claimen)|dodaj (?:swoją )?firmę/i;

function tidied(names: (string | undefined)[]): string[] {
  const given = names.map((name) => name?.replace(/\s+/g, ' ').trim().slice(0, LONGEST_NAME) ?? '');
  const isName = (name: string): boolean => /\p{L}{2}/u.test(name) && !isPageName(name);
  return [...new Set(given.filter(isName))].slice(0, MOST_NAMES);
}

/** Reads the names on a page. `text` is its visible text. */
export function readPageNames(page: Page, text: string): PageNames {
  const meta = (key: string): string | undefined =>
    page.elements('meta').find(({ attribs }) => (attribs.property ?? attribs.name) === key)?.attribs.content;
  const textIn = (tag: string): string =>
    page
      .elements(tag)
      .slice(0, 1)
      .map((each) => textOf(each, 300))
      .join('');
  const items = jsonLdBlocks(page.elements('script')).flatMap((block) => block.items);
  const namesOf = (isWanted: (item: JsonObject) => boolean): string[] =>
    tidied(items.filter(isWanted).map((item) => digText(item, 'name')));
  const [host, slug] = [hostNameOf(page.url), slugOf(page.url)];

  const parts = textIn('title').split(TITLE_BREAK, MOST_NAMES);
  // A title ends with its site's name, unless a part has the host's or the URL shows this one to be the page's.
  const last = parts.length > 1 ? parts.slice(-1).find((part) => !mentions(slug, part)) : undefined;
  const inTitle = parts.some((part) => isSameName(part, host)) ? host : last;
  const holder = [...text.slice(-1500).replace(RIGHTS_RESERVED, '').matchAll(COPYRIGHT)].at(-1)?.[1];
  const site = tidied([
    meta('og:site_name'),
    ...namesOf((item) => hasType(item, /^WebSite$/)),
    inTitle,
    holder,
  ]);
  const businesses = namesOf((item) => !hasType(item, NO_BUSINESS) && 'address' in item);
  const subject = tidied([...parts, textIn('h1'), meta('og:title'), ...businesses]);

  const isStranger = (name: string): boolean =>
    mentions(slug, name) &&
    site.some((own) => isSameName(own, host)) &&
    ![host, ...site].some((own) => mentions(name, own) || mentions(own, name));
  const isNumbered = /\d{4}/.test(slug.replace(/\/20\d\d\//, ''));
  const looksShared =
    !new Scope(page.url).ownsRoot ||
    DIRECTORY_WORDS.test(text) ||
    businesses.some(isStranger) ||
    (isNumbered && parts.filter(namesTrade).some(isStranger));
  return { subject, site, looksShared };
}
