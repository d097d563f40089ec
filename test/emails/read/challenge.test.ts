import { expect, test } from 'vitest';
import { isChallenge } from '../../../src/emails/read/challenge.js';
import { parsePage } from '../../../src/emails/read/html/page.js';

const RELOAD = '<script>document.cookie = "seen=1"; location.reload(true)</script>';
const SHELL = '<div id="root"></div><script src="/main.js"></script>';
const MENU = '<a href="/a">A</a>'.repeat(9);

test.each([
  ['a script that sets a cookie and reloads', 200, RELOAD],
  ['the same under a conflict', 409, `<title>Hold on</title>${RELOAD}`],
  ['a reload by assignment', 200, '<script>document.cookie="a=1";location.href=location.href;</script>'],
  ['a bare script under an error status', 454, '<script src="/sensor"></script>'],
  ['a plea for scripts under an odd status', 202, `<noscript>On, please</noscript>Please wait${SHELL}`],
  ["a vendor's title", 200, '<title>Just a moment...</title>'],
  ["a vendor's markup", 200, '<div id="px-captcha"></div>'],
  ["an interstitial's words", 200, '<p>We are checking your browser before you go on.</p>'],
  ['a CAPTCHA under an error status', 405, '<h1>Solve this CAPTCHA</h1>'],
])('%s is a bot check', (_, status, html) => {
  expect(isChallenge(parsePage(html, 'https://a.test/'), status)).toBe(true);
});

test.each([
  ["an app's shell", 200, SHELL],
  ["an app's shell for an unknown route", 404, SHELL],
  ['a cookie notice that reloads the page', 200, `<a href="/contact">Contact</a>${RELOAD}`],
  ['a small form with a CAPTCHA', 200, '<form>Verify you are human <input name="captcha"></form>'],
  ['a redirect by script', 200, '<script>document.cookie = "l=en"; location.href = "/en/"</script>'],
  ["a server's error page", 503, '<h1>Service unavailable</h1><script src="/stats.js"></script>'],
  ['an article on bot checks', 200, `<title>Checking your browser</title>${MENU}`],
])('%s is none', (_, status, html) => {
  expect(isChallenge(parsePage(html, 'https://a.test/'), status)).toBe(false);
});
