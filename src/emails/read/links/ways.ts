import { type Element, isTag, isText } from 'domhandler';
import { type Page, textOf } from '../html/page.js';
import { elementsUnder, following } from '../html/traversal.js';

/** An element that takes a visitor to another page. */
export interface Way {
  element: Element;
  href: string;
}

const LONGEST_LABEL = 80;
const MOST_NODES = 40;
/** The first page that a handler opens or goes to. */
const OPENED =
  /(?:location(?:\.href)?\s*=|(?:open|popup|assign|goto)\w{0,20}\()\s*['"]([\w./][^'"\s]{2,300})['"]/i;
/** A site's own function may have any name, but its argument looks like a page. */
const PAGE_ARGUMENT =
  /[(,]\s*['"]((?:\.{0,2}\/[\w%/-]{2,200}|[\w%./-]{1,200}\.(?:s?html?|php|aspx?|jsp|cfm))(?:\?[^'"\s]{0,100})?)['"]/i;

const openedBy = (code = ''): string | undefined => {
  const href = (OPENED.exec(code.slice(0, 500)) ?? PAGE_ARGUMENT.exec(code.slice(0, 500)))?.[1];
  return href && /[./]/.test(href) ? href : undefined;
};

/** The page's ordinary links. */
export function linksOn(page: Page): Way[] {
  return [...page.elements('a'), ...page.elements('area')].map((element) => ({
    element,
    href: element.attribs.href ?? '',
  }));
}

/** A form that sends nothing is a link in a button's shape. */
function isBareButton(form: Element): boolean {
  const isField = ({ attribs }: Element): boolean => 'name' in attribs;
  const inner = elementsUnder(form, MOST_NODES);
  return form.attribs.method?.toLowerCase() !== 'post' && inner.length <= 3 && !inner.some(isField);
}

/** Buttons, pop-ups and jump menus, which go to a page by script. */
export function scriptedLinksOn(page: Page): Way[] {
  const ways: Way[] = [];
  for (const element of page.all) {
    const { name, attribs } = element;
    const href =
      attribs['data-href'] ??
      attribs['data-url'] ??
      attribs['data-link'] ??
      attribs.routerlink ??
      (attribs.onclick && openedBy(attribs.onclick)) ??
      (name === 'a' && attribs.href?.startsWith('javascript:') ? openedBy(attribs.href) : undefined) ??
      (name === 'option' && /^\/|^http|\.(?:html?|php)$/.test(attribs.value ?? '')
        ? attribs.value
        : undefined) ??
      (name.includes('-') ? attribs.href : undefined);
    if (href) ways.push({ element, href });
  }
  for (const element of page.elements('form').filter(isBareButton))
    ways.push({ element, href: element.attribs.action ?? '' });
  return ways;
}

/** What a link is called: its text, its titles, and what its pictures are called. */
export function labelsOf(link: Element): string[] {
  const { title, alt, 'aria-label': ariaLabel } = link.attribs;
  const labels = [title, alt, ariaLabel];
  const pieces: string[] = [];
  const pictures: string[] = [];
  let node = following(link, link);
  for (let seen = 0; node && seen < MOST_NODES; seen++, node = following(node, link)) {
    if (isText(node)) {
      const piece = node.data.trim();
      if (piece && !(node.parent && isTag(node.parent) && node.parent.name === 'style')) pieces.push(piece);
    } else if (isTag(node) && node.name === 'img') {
      labels.push(node.attribs.alt, node.attribs.title);
      pictures.push(node.attribs.src?.slice(-LONGEST_LABEL).replace(/^.*\/|\.\w+$/g, '') ?? '');
    }
  }
  // A large drawing may stand before the words.
  if (node) labels.push(textOf(link, MOST_NODES * 10).trim());
  // Tags part an icon from its word as often as they part a word's letters.
  labels.push(pieces.join(' '), pieces.length > 1 ? pieces.join('') : undefined);
  const given = labels.filter((label): label is string => !!label && label.length <= LONGEST_LABEL);
  return given.length > 0 ? given : pictures;
}
