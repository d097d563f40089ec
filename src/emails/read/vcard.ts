import { escapeAttribute } from 'entities';
import { type Reading, readPage } from './read-page.js';

const MOST_ADDRESSES = 20;
const EMAIL_LINE = /^(?:[\w-]+\.)?EMAIL(?:;[^:\n]{0,200})?:(.{1,300})$/gim;

/** Reads a vCard's addresses as a page's, so that the same rules judge them. */
export function readCard(text: string, url: string, siteUrl: string): Reading {
  const unfolded = /^\s*BEGIN:VCARD/i.test(text) ? text.replace(/\r?\n[ \t]/g, '') : '';
  const links = [...unfolded.matchAll(EMAIL_LINE)]
    .slice(0, MOST_ADDRESSES)
    .map(([, address = '']) => `<p><a href="mailto:${escapeAttribute(address.trim())}">Email</a></p>`);
  const reading = readPage({ html: links.join(''), url, siteUrl, wantsLinks: false });
  const emails = reading.emails.map((detail) => ({ ...detail, method: 'vcard', snippet: detail.email }));
  return { ...reading, emails };
}
