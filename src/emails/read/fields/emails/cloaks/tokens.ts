import { fromEscapes, rot13, shift } from '../encodings.js';
import type { Attribute, PageView } from '../page-view.js';
import type { Reader } from '../reader.js';

/** A cloak that keeps the whole address in one value. */
interface TokenCloak {
  method: string;
  /** The attributes to look in. */
  among(view: PageView): Attribute[];
  /** Its first group is the token. */
  token: RegExp;
  decode(token: string): string;
}

const CLOAKS: TokenCloak[] = [
  // WordPress's Email Encoder and WP Mailto Links: ROT13, with `[at]` put in afterwards.
  // Their other modes are scripts and styles, which are read like any others.
  {
    method: 'email_encoder',
    among: ({ data }) => data.filter(({ name }) => name === 'data-enc-email'),
    token: /(.+)/,
    decode: (token) => rot13(token.replace('[at]', '@')),
  },
  // WordPress's CryptX. Early versions shift all by one; later ones put each character's shift before it.
  {
    method: 'cryptx',
    among: ({ handlers }) => handlers,
    token: /DeCryptX\(\s*['"](.{1,600}?)['"]\s*\)/,
    decode: (token) =>
      /^(?:[0-3][^])+$/.test(fromEscapes(token))
        ? fromEscapes(token).replace(/(\d)([^])/g, (_, by: string, sign: string) => shift(sign, -Number(by)))
        : shift(fromEscapes(token), -1),
  },
  // REDAXO's Email Obfuscator: ROT13 without quotes, and a bar for the `@`.
  {
    method: 'redaxo',
    among: ({ handlers }) => handlers,
    token: /^decryptUnicorn\(([^)]+)/,
    decode: (token) => rot13(token.replace('|', '@')),
  },
  // SPIP's MailCrypt, and the script that it grew from: the link's title has `..åt..` for the `@`.
  {
    method: 'spip',
    among: ({ handlers }) =>
      handlers.map(({ node }) => ({ node, name: 'title', value: node.attribs.title ?? '' })),
    token: /^([\w.+-]{1,64}\.\.åt\.\.\S+)/,
    decode: (token) => token.replace('..åt..', '@'),
  },
];

export const TOKEN_CLOAKS = CLOAKS.map((cloak): Reader => ({
  method: cloak.method,
  *read(view) {
    for (const { node, value } of cloak.among(view)) {
      const token = cloak.token.exec(value)?.[1];
      if (token) yield { node, text: `mailto:${cloak.decode(token)}` };
    }
  },
}));
