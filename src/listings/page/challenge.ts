import type { Page } from './page.js';

const WORDING =
  /access (to this page has been )?denied|just a moment|attention required|checking your browser|pardon our interruption|are you (a )?(human|robot)|verify(ing)? (that )?you are (a )?human|(human|security) (verification|check)|captcha|press (&|and) hold|unusual traffic|request (unsuccessful|blocked)|powered and protected by/i;
const MARKUP =
  /_cf_chl_opt|captcha-delivery\.com|px-captcha|_Incapsula_Resource|sec-if-cpt|sec-cpt-if|bm-verify/;

const MOST_LINKS = 8;
const MOST_TEXT = 1500;

/** True for a bot check. Ordinary pages carry CAPTCHA scripts too, so only a nearly empty page can be one. */
export function isChallenge({ $, html, title, outline }: Page): boolean {
  if ($('a[href]').length > MOST_LINKS) return false;
  const text = outline.text();
  if (text.length > MOST_TEXT) return false;
  // Akamai's has no words at all: only a script that reloads the page once its sensor has reported.
  const isOnlyScript = !text && !title && $('script').length > 0;
  return isOnlyScript || WORDING.test(`${title}\n${text}`) || MARKUP.test(html);
}
