import { type Element, isTag, isText } from 'domhandler';
import { textOf } from '../../../html/page.js';
import { elementsUnder, namesOf } from '../../../html/traversal.js';
import { tidy } from '../../../html/visible-text.js';
import { cleanAddress, domainOf } from '../address.js';
import type { Business } from '../business.js';
import { disguiseOf } from '../cloaks/disguises.js';
import { fromPercent } from '../encodings.js';
import type { Reader } from '../reader.js';
import { isFreeMail } from '../rules/free-mail.js';
import { endsEarly } from '../text/cut-links.js';
import { recipientsOf } from '../text/recipients.js';

/** The scheme as editors mistype it, also behind the site's own URL. */
const SCHEME = /^(?:[^?#]*\/|\s*#?)(?:mail\s?to|mailt|malito|maito|e-?mail|mail) ?(?:[:;]|%3a|(?<=to)=)/i;
const WEBMAIL =
  /^https:\/\/(?:mail\.google|outlook\.(?:live|office)|compose\.mail\.yahoo)\.com\/[^?]*\?(?:[^#]*&)?to=([^&#]+)/;
/** An address given as a web link, which only its text or its domain tells from a file name or a login. */
const WITHOUT_SCHEME = /^(?:https?:\/\/|tel:|\/)?([\w.+-]+@[\w.-]+)\/?$/;

function isAboutMail(link: Element): boolean {
  const names = [link, ...elementsUnder(link, 3)].map(namesOf).join(' ');
  return /mail|envelope/i.test(`${textOf(link, 100)} ${link.attribs.title} ${names}`);
}

/** A link in a paragraph with nothing to click, and no name by which a style could give it an icon. */
function isEmptied(link: Element): boolean {
  return (
    link.name === 'a' &&
    !!link.parent &&
    isTag(link.parent) &&
    link.parent.name === 'p' &&
    Object.keys(link.attribs).every((name) => /^(?:href|target|rel)$/.test(name)) &&
    link.children.every((child) => isText(child) && !child.data.trim()) &&
    [link.prev, link.next].some((node) => node && textOf(node, 100).trim())
  );
}

function flawOf(link: Element, url: string, business: Business): string | undefined {
  const isRewritten = Object.entries(link.attribs).some(
    ([name, code]) => name.startsWith('on') && /\.href\s*=[^=]/.test(code) && code.includes('this'),
  );
  if (isRewritten) return 'decoy';
  // An editor that links as one types leaves the first or last letters out of the link.
  const [target, shown] = [recipientsOf(url).trim().toLowerCase(), cleanAddress(tidy(textOf(link, 300)))];
  const isCutShort =
    shown &&
    shown !== target &&
    (shown.startsWith(target) || (shown.length - target.length === 1 && shown.endsWith(target)));
  if (isCutShort || (shown === target && endsEarly(link))) return 'cut_short';
  // Whoever edits a page changes or deletes a link's text, and forgets its target.
  const isEdited = shown ? shown !== target && business.owns(domainOf(shown)) : isEmptied(link);
  return isEdited && cleanAddress(target) && business.tieOf(target) === 'other_domain'
    ? 'stale_link'
    : undefined;
}

/** `mailto:` links, in image maps, SVG and form actions too. */
export const links: Reader = {
  method: 'mailto',
  *read({ links: attributes, data, page, business }) {
    for (const { node, name, value } of [
      ...attributes,
      ...data.filter(({ name }) => /href|link|url/.test(name)),
    ]) {
      if (!/mai|mal|@|outlook/i.test(value)) continue;
      const scheme = SCHEME.exec(value)?.[0];
      const recipient = scheme ? value.slice(scheme.length) : WEBMAIL.exec(value)?.[1];
      if (recipient) {
        const text = `mailto:${recipient}`;
        const cloak = disguiseOf(page, [node], recipientsOf(text).trim());
        yield { node, text, cloak, flaw: flawOf(node, text, business), ownDomainOnly: node.name === 'link' };
      } else if (node.name === 'a' && name === 'href') {
        const text = WITHOUT_SCHEME.exec(fromPercent(value).trim())?.[1];
        if (!text || (value.includes('/') && !isAboutMail(node))) continue;
        if (business.owns(domainOf(text)) || isFreeMail(domainOf(text))) yield { node, text };
      }
    }
  },
};
