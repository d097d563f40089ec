import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { extractFromPage } from '../../../../../src/emails/read/fields/emails/extract.js';
import { parsePage } from '../../../../../src/emails/read/html/page.js';

const codesOf = (text: string) => [...Buffer.from(text)];
const base64 = (text: string) => Buffer.from(text).toString('base64');
const backwards = (text: string) => [...text].reverse().join('');
const entities = (text: string) =>
  codesOf(text)
    .map((code) => `&#${code};`)
    .join('');
const percent = (text: string) =>
  codesOf(text)
    .map((code) => `%${code.toString(16)}`)
    .join('');

/** Moves each character along the alphabet that holds it. */
function turn(text: string, by: number, alphabets: string[]) {
  return text.replace(/./g, (sign) => {
    const alphabet = alphabets.find((each) => each.includes(sign));
    return alphabet?.at((alphabet.indexOf(sign) + by) % alphabet.length) ?? sign;
  });
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const TYPO3_ALPHABETS = [LETTERS, `@${LETTERS.toUpperCase()}`, '+,-./0123456789:'];

/** Each cloak as a site applies it. `key` is from 1 to 255. */
const CLOAKS: Record<string, (address: string, key: number) => string> = {
  cloudflare: (address, key) =>
    `<span data-cfemail="${Buffer.from([key, ...codesOf(address).map((code) => code ^ key)]).toString('hex')}"></span>`,
  'Joomla 3': (address) => {
    const [user, host] = address.split('@').map(entities);
    return `<script>var addy1 = '${user}' + '&#64;'; addy1 = addy1 + '${host}'; box.innerHTML += addy1;</script>`;
  },
  'Joomla 4': (address) => {
    const [user, host] = address.split('@').map(base64);
    return `<joomla-hidden-mail first="${user}" last="${host}"></joomla-hidden-mail>`;
  },
  TYPO3: (address, key) =>
    `<a data-mailto-token="${turn(`mailto:${address}`, (key % 21) - 10 || 1, TYPO3_ALPHABETS)}">Write</a>`,
  'Email Encoder': (address) =>
    `<a data-enc-email="${turn(address, 13, [LETTERS]).replace('@', '[at]')}">Write</a>`,
  entities,
  'percent-encoded link': (address) => `<a href="mailto:${percent(address)}">Write</a>`,
  'character codes': (address, key) =>
    `<script>document.write([${codesOf(address).map((code) => code ^ key)}].map((c) => String.fromCharCode(c ^ ${key})).join(''))</script>`,
  base64: (address) => `<a data-email="${base64(address)}">Write</a>`,
  'CSS reversal': (address) =>
    `<span style="direction:rtl;unicode-bidi:bidi-override">${backwards(address)}</span>`,
  'hidden filler': (address, key) => {
    const at = 1 + (key % (address.length - 1));
    return `${address.slice(0, at)}<span style="display:none">${key}</span>${address.slice(at)}`;
  },
  words: (address) => address.replace('@', ' [at] ').replaceAll('.', ' [dot] '),
};

// Consonants alone spell no word that a rule knows.
const name = fc.stringMatching(/^[bfgkmpvz]{3,8}\d?$/);
const mailbox = fc.tuple(fc.array(name, { minLength: 1, maxLength: 3 }), fc.constantFrom('.', '-', '_', '+'));
const addresses = fc
  .tuple(mailbox, name, fc.constantFrom('com', 'de', 'co.uk', 'fr', 'photography', 'com.br'))
  .map(([[parts, joint], host, suffix]) => `${parts.join(joint)}@${host}-bakery.${suffix}`);

describe.each(Object.entries(CLOAKS))('%s', (_, cloak) => {
  it('gives back any address, unless cloaked ones are skipped', () => {
    const roundTrip = fc.property(addresses, fc.integer({ min: 1, max: 255 }), (address, key) => {
      const page = parsePage(`<p>Write to ${cloak(address, key)} today.</p>`, 'https://harrowfenbakery.com/');
      expect(extractFromPage(page).emails.map(({ email }) => email)).toEqual([address]);
      expect(extractFromPage(page, { skipCloaked: true })).toMatchObject({ emails: [], cloaked: [address] });
    });
    fc.assert(roundTrip, { seed: 3, numRuns: 150 });
  });
});
