import { type AnyNode, type Element, isTag } from 'domhandler';
import { textOf } from '../../../html/page.js';
import { elementsUnder, namesOf } from '../../../html/traversal.js';
import { tidy } from '../../../html/visible-text.js';
import { cleanAddress, domainOf } from '../address.js';
import type { Business } from '../business.js';
import { disguiseOf } from '../cloaks/disguises.js';
import { fromPercent } from '../encodings.js';
import type { Reader, Sighting } from '../reader.js';
import { isFreeMail, isMisspeltProvider } from '../rules/free-mail.js';
import { lookAlikeKind } from '../rules/look-alikes.js';
import { endsEarly } from '../text/cut-links.js';
import { recipientsOf } from '../text/recipients.js';

/** The scheme as editors mistype it, also behind the site's own URL. */
const SCHEME = /^(?:[^?#]*\/|\s*#?)(?:mail\s?to|mailt|malito|maito|e-?mail|mail) ?(?:[:;]|%3a|(?<=to)=)/i;
const WEBMAIL =
  /^https:\/\/(?:mail\.google|outlook\.(?:live|office)|compose\.mail\.yahoo)\.com\/[^?]*\?(?:[^#]*&)?to=([^&#]+)/;
/** An address given as a web link, which only its text or its domain tells from a file name or a login. */
const WITHOUT_SCHEME = /^(?:https?:\/\/|tel:|\/)?([\w.+-]+@[\w.-]+)\/?$/;
const ICON_NAME = /ico|mail|envelope|social|contact|overlay|stretch|(?:^|\s)(?:fa|bi)\b/i;

type Fault = Pick<Sighting, 'flaw' | 'doubt'>;

function isAboutMail(link: Element): boolean {
  const names = [link, ...elementsUnder(link, 3)].map(namesOf).join(' ');
  return /mail|envelope/i.test(`${textOf(link, 100)} ${link.attribs.title} ${names}`);
}

const isFormatting = ({ name, attribs }: Element): boolean =>
  /^(?:b|strong|em|u|font|span|br)$/.test(name) && !attribs.class;

/** A link with nothing to click, and no name by which a style could give it an icon. */
function isEmptied(link: Element): boolean {
  const { parent, attribs, prev, next } = link;
  if (link.name !== 'a' || textOf(link, 100).trim() || !elementsUnder(link, 6).every(isFormatting))
    return false;
  const hasWords = (node: AnyNode | null): boolean => !!node && textOf(node, 100).trim() !== '';
  const isBesideLink = [prev, next].some(
    (node) => node && isTag(node) && node.name === 'a' && hasWords(node),
  );
  const isInProse = !!parent && isTag(parent) && parent.name === 'p' && [prev, next].some(hasWords);
  return (
    (isBesideLink || isInProse) &&
    Object.keys(attribs).every((name) => /^(?:href|target|rel|class|style)$/.test(name)) &&
    !ICON_NAME.test(attribs.class ?? '')
  );
}

/** Whoever edits a page changes or deletes a link's text, and forgets its target. */
function staleness(link: Element, target: string, shown: string | undefined, business: Business): Fault {
  const tie = cleanAddress(target) && business.tieOf(target);
  if (!shown) return tie === 'other_domain' && isEmptied(link) ? { flaw: 'stale_link' } : {};
  if (!tie || target.endsWith(shown) || target.startsWith(shown)) return {};
  // It may as well be the text that a template left.
  const isShownReal =
    business.tieOf(shown) !== 'other_domain' &&
    !lookAlikeKind(shown, business) &&
    !isMisspeltProvider(domainOf(shown));
  if (!isShownReal) return {};
  return tie === 'other_domain' || tie === 'free_mail'
    ? { flaw: 'stale_link' }
    : { doubt: 'link_shows_another' };
}

function faultOf(link: Element, url: string, business: Business): Fault {
  const isRewritten = Object.entries(link.attribs).some(
    ([name, code]) => name.startsWith('on') && /\.href\s*=[^=]/.test(code) && code.includes('this'),
  );
  if (isRewritten) return { flaw: 'decoy' };
  // An editor that links as one types leaves the first or last letters out of the link.
  const [target, shown] = [recipientsOf(url).trim().toLowerCase(), cleanAddress(tidy(textOf(link, 300)))];
  const isCutShort =
    shown &&
    shown !== target &&
    (shown.startsWith(target) || (shown.length - target.length === 1 && shown.endsWith(target)));
  if (isCutShort || (shown === target && endsEarly(link))) return { flaw: 'cut_short' };
  return staleness(link, target, shown, business);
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
        yield { node, text, cloak, ...faultOf(node, text, business), ownDomainOnly: node.name === 'link' };
      } else if (node.name === 'a' && name === 'href') {
        const text = WITHOUT_SCHEME.exec(fromPercent(value).trim())?.[1];
        if (!text || (value.includes('/') && !isAboutMail(node))) continue;
        if (business.owns(domainOf(text)) || isFreeMail(domainOf(text))) yield { node, text };
      }
    }
  },
};
