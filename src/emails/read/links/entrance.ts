import { type Page, textOf } from '../html/page.js';
import type { Scope } from '../../site/scope.js';
import { baseUrlOf, FILE, pageIdentity } from './links.js';

/** A page with more ways on is the site itself. */
const MOST_LINKS = 20;
const LANGUAGE_PATH =
  /(^|\/)(index[-_])?[a-z]{2}([-_][a-z]{2})?(\/(index\.\w+)?|\.html?|\.php)?$|[?&]l(ang(uage)?)?=[a-z]{2}/i;
const HOME_PATH = /\/(home(page)?|start(seite)?|main|index_?\d|accueil|inicio|site)(\.\w+|\/)?$/i;
const ENTER =
  /^\W*(enter|skip intro|continue|weiter|eintreten|zur (web|start)?seite|entr(a|ar|ez|er)|войти|english|deutsch|français|italiano|español|nederlands)(?!\p{L})/iu;

/** The way in from a splash page that only offers a choice of language, or says "Enter". */
export function findEntrance(page: Page, scope: Scope): string | undefined {
  const anchors = [...page.elements('a'), ...page.elements('area')];
  if (anchors.length > MOST_LINKS) return undefined;
  const base = baseUrlOf(page);
  return anchors
    .flatMap((anchor) => {
      const url = URL.parse(anchor.attribs.href ?? '', base);
      if (!url?.protocol.startsWith('http') || !scope.contains(url) || FILE.test(url.pathname)) return [];
      const isWayIn =
        'hreflang' in anchor.attribs ||
        LANGUAGE_PATH.test(url.pathname + url.search) ||
        HOME_PATH.test(url.pathname) ||
        ENTER.test(textOf(anchor, 60));
      return isWayIn && pageIdentity(url.href) !== pageIdentity(page.url) ? url.href : [];
    })
    .at(0);
}
