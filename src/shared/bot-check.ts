/** What the detector asks of a page, whichever parser read it. */
export interface PageOutline {
  html: string;
  title: string;
  linkCount: number;
  /** The words that a visitor sees. Asked for only when the page has few links. */
  text(): string;
  /** False under an error status, or on a site that sends its content as HTML: there an empty page is no app. */
  mayBeApp: boolean;
}

const TITLE =
  /^(just a moment|one moment, please|attention required|checking your browser|access denied|access to this page has been denied|pardon our interruption|are you (a )?(human|robot)|(human|bot|security) (verification|check(point)?)|robot challenge screen|verifying (you are human|your browser)|ddos-guard|vercel security checkpoint|you are being redirected|sucuri website firewall|making sure you.re not a bot|client challenge)\s*([.…!?|-]|$)/i;

/** Marks of the interstitials alone, not of the scripts that the same vendors add to ordinary pages. */
const MARKUP =
  /_cf_chl_opt|cf-browser-verification|captcha-delivery\.com|id="px-captcha"|_Incapsula_Resource\?(?:CWUDNSAI|SWUDNSAI)|sucuri_cloudproxy_js|\/\.well-known\/sgcaptcha|window\.gokuProps|slowAES\.decrypt|sec-if-cpt|sec-cpt-if|bm-verify/;

/** What only an interstitial says. */
const WORDING =
  /access to this page has been denied|checking your browser|pardon our interruption|press (&|and) hold to|unusual traffic from|request unsuccessful|powered and protected by/i;
/** What a small page with a form may say too. */
const LOOSE_WORDING =
  /access denied|just a moment|are you (a )?(human|robot)|verify(ing)? (that )?you are (a )?human|(human|security) (verification|check)|captcha|press (&|and) hold|unusual traffic|request blocked/i;
const ASKS_TO_WAIT = /^\s*$|please wait|loading|redirecting|javascript|cookies/i;

const SETS_COOKIE = /\bdocument\.cookie\s*=[^=]/;
const RELOADS = /\blocation\.reload\s*\(|\blocation(\.href)?\s*=\s*(\w+\.)?location\b(\.href)?\s*[;}<]/;

/** An interstitial has next to no navigation, and little to say. */
const MOST_LINKS = 8;
const MOST_TEXT = 1500;
const MOST_GATE_TEXT = 300;

/** A page that is there only to run a script, which then lets the browser in. */
function isScriptGate({ html, title, linkCount, mayBeApp }: PageOutline, text: string): boolean {
  if (linkCount > 0 || text.length > MOST_GATE_TEXT || !/<script\b/i.test(html)) return false;
  if (SETS_COOKIE.test(html) && RELOADS.test(html)) return true;
  return !mayBeApp && (RELOADS.test(html) || ASKS_TO_WAIT.test(`${title} ${text}`));
}

/** True for a bot check shown in place of the page. */
export function isBotCheck(page: PageOutline): boolean {
  if (page.linkCount > MOST_LINKS) return false;
  if (TITLE.test(page.title.trim()) || MARKUP.test(page.html)) return true;
  const text = page.text();
  if (text.length > MOST_TEXT) return false;
  const words = `${page.title}\n${text}`;
  return WORDING.test(words) || (!page.mayBeApp && LOOSE_WORDING.test(words)) || isScriptGate(page, text);
}
