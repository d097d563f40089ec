import type { Element } from 'domhandler';
import { namesOf } from '../../../html/traversal.js';
import { reverse } from '../../../html/visible-text.js';
import { cleanAddress } from '../address.js';
import { fromBase64 } from '../encodings.js';
import type { Reader } from '../reader.js';
import { isFreeMail } from '../rules/free-mail.js';
import { isRoleWord } from '../rules/mailboxes.js';

const named = (words: string): RegExp => new RegExp(`^data-(?:(?:e?mail|eml?|contact)[-_]?)?(?:${words})$`);

const USER = named(
  'user(?:name)?|u|name|n|local(?:-?part)?|account|(?:mail)?box|prefix|first|left|lhs|part-?1|p1|1|eu|a|to|e?mail',
);
const DOMAIN = named('domain(?:name)?|dom|d|host|server|website|provider|last|right|rhs|part-?2|p2|2|ed|b');
const SUFFIX = named('tld|t|ext(?:ension)?|suffix|part-?3|p3|3|c');
/** Both parts in one value, with a bar between them. */
const JOINED = /^([\w.+-]{1,64})\|([\w-]+(?:\.[\w-]+)+)$/;
const DECODINGS = [(text: string) => text, reverse, (text: string) => fromBase64(text) ?? ''];

function valueOf({ attribs }: Element, name: RegExp): string | undefined {
  return Object.entries(attribs)
    .find(([each]) => name.test(each))?.[1]
    .slice(0, 200);
}

/** Widgets name a user and a domain too. A cloak is about mail, or is a link or span that waits for its text. */
function isCloak(node: Element, user: string): boolean {
  const names = `${namesOf(node)} ${Object.keys(node.attribs).join(' ')}`;
  if (/mail|obfusc|cloak|spam|data-tld/i.test(names) || isRoleWord(user)) return true;
  return (
    /^(?:a|span|button)$/.test(node.name) &&
    /data-(?:user|local|u\b)/.test(names) &&
    !/^(?:http|\/)/.test(node.attribs.href ?? '')
  );
}

/** Home-made: `data-user` with `data-domain`, under their usual names, plain, reversed or in base64. */
export const splitAttributes: Reader = {
  method: 'split_attributes',
  *read({ data, business }) {
    for (const { node, name, value } of data) {
      const [, user, domain] = (name.includes('mail') && JOINED.exec(value)) || [];
      if (domain && (business.owns(domain) || isFreeMail(domain))) yield { node, text: `${user}@${domain}` };
    }
    for (const node of new Set(data.filter(({ name }) => DOMAIN.test(name)).map((each) => each.node))) {
      const [user, domain, suffix] = [USER, DOMAIN, SUFFIX].map((name) => valueOf(node, name));
      if (!user || !domain || node.name === 'script' || !isCloak(node, user)) continue;
      const text = DECODINGS.map((decode) => {
        const host = [decode(domain), ...(suffix ? [decode(suffix).replace(/^\./, '')] : [])].join('.');
        return cleanAddress(`${decode(user)}@${host}`);
      }).find(Boolean);
      if (text) yield { node, text };
    }
  },
};
