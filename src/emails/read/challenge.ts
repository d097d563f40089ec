import { type Page, textOf } from './html/page.js';

const TITLE =
  /^(just a moment|one moment, please|attention required|checking your browser|access denied|access to this page has been denied|pardon our interruption|are you (a )?(human|robot)|(human|bot|security) (verification|check(point)?)|robot challenge screen|verifying (you are human|your browser)|ddos-guard|vercel security checkpoint|you are being redirected|sucuri website firewall|making sure you.re not a bot|client challenge)\s*([.…!?|-]|$)/i;

/** Marks of the interstitials alone, not of the scripts that the same vendors add to ordinary pages. */
const MARKUP =
  /_cf_chl_opt|cf-browser-verification|captcha-delivery\.com|id="px-captcha"|_Incapsula_Resource\?(?:CWUDNSAI|SWUDNSAI)|sucuri_cloudproxy_js|\/\.well-known\/sgcaptcha|window\.gokuProps|slowAES\.decrypt/;

/** An interstitial has next to no navigation. */
const MOST_LINKS = 8;

/** True for a bot check shown in place of the page. */
export function isChallenge(page: Page): boolean {
  if (page.elements('a').length > MOST_LINKS) return false;
  const [title] = page.elements('title');
  return (title !== undefined && TITLE.test(textOf(title, 200).trim())) || MARKUP.test(page.html);
}
