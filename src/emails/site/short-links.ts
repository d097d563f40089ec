import { wordSet } from '../read/html/word-set.js';

const SHORTENERS = wordSet(`
  bit.ly bitly.com j.mp tinyurl.com t.co t.ly ow.ly buff.ly goo.gl g.co g.page maps.app.goo.gl share.google is.gd
  v.gd rb.gy cutt.ly rebrand.ly shorturl.at tiny.cc s.id lnkd.in amzn.to qrco.de clck.ru vk.cc bl.ink short.io
  wa.link ppt.cc reurl.cc`);
const SHORT_NAME = /^[a-z\d]{1,6}\.(?:ly|gd|gy|gl|cc|to|link|click)$|^(?:short|tiny)|(?:url|link)\.[a-z]+$/;

/** True for the link of a URL shortener: a known one, or a code such as `/9zGoX` on a host that is named like one. */
export function isShortLink(href: string): boolean {
  const { hostname, pathname } = new URL(href);
  const host = hostname.replace(/^www\./, '');
  if (SHORTENERS.has(host)) return true;
  const code = /^\/([a-z\d]{4,12})\/?$/i.exec(pathname)?.[1] ?? '';
  const changesOfKind = code.match(/[a-z](?=[A-Z\d])|\d(?=[a-zA-Z])|[A-Z](?=[A-Z\d])/g)?.length ?? 0;
  return changesOfKind >= (SHORT_NAME.test(host) ? 1 : 3);
}
