import { z } from 'zod';
import { findBodyLinks } from './body-links.js';
import { announcesOneClick, parseListHeader } from './list-header.js';
import { parseMailto } from './mailto.js';
import type { HeaderFields, Message } from './message.js';

const MOST_LINKS = 10;
const LONGEST_URL = 8000;

/** The ways out that a message offers. */
export const offerSchema = z.object({
  oneClick: z.string().nullable(),
  mailto: z.string().nullable(),
  /** Pages for the browser, the header's first. */
  links: z.array(z.string()),
});
export type Offer = z.infer<typeof offerSchema>;

function isWebUrl(uri: string): boolean {
  return /^https?:\/\/[^\p{Cc}]+$/iu.test(uri) && uri.length <= LONGEST_URL && URL.canParse(uri);
}

/** What `headers` and the body offer. Whether any of it may be trusted is for the policy to say. */
export function findOffer(headers: HeaderFields, body: Pick<Message, 'html' | 'text'>): Offer {
  const inHeader = parseListHeader(headers.lowest('list-unsubscribe') ?? '');
  const all = [...new Set([...inHeader, ...findBodyLinks(body)])];
  const secure = inHeader.find((uri) => /^https:/i.test(uri) && isWebUrl(uri));
  return {
    oneClick: secure && announcesOneClick(headers.lowest('list-unsubscribe-post') ?? '') ? secure : null,
    mailto: all.find(parseMailto) ?? null,
    links: all.filter(isWebUrl).slice(0, MOST_LINKS),
  };
}

export function isEmpty({ oneClick, mailto, links }: Offer): boolean {
  return !oneClick && !mailto && links.length === 0;
}
