import { isBotCheck } from '../../shared/bot-check.js';
import { type Page, textOf } from './html/page.js';
import { VisibleText } from './html/visible-text.js';

/** Hosts of single-page apps answer a route that they do not know with the app, under these. */
const MISSING = [404, 410];

/** True for a bot check shown in place of the page, which came with this HTTP status. */
export function isChallenge(page: Page, status = 200): boolean {
  const [title] = page.elements('title');
  return isBotCheck({
    html: page.html,
    title: title ? textOf(title, 200) : '',
    linkCount: page.elements('a').length,
    text: () => new VisibleText(page.document).text,
    mayBeApp: status === 200 || MISSING.includes(status),
  });
}
