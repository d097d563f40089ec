import { describe, expect, it } from 'vitest';
import { cleanAddress } from '../../../../../src/emails/read/fields/emails/address.js';

describe('cleanAddress', () => {
  it.each([
    [' Info@Harrowfen.CO.UK ', 'info@harrowfen.co.uk'],
    ["o'neill+web@harrowfen.bar", "o'neill+web@harrowfen.bar"],
    ['bu\u0308ro@bäckerei-harrowfen.de', 'büro@bäckerei-harrowfen.de'],
  ])('cleans %j', (text, address) => expect(cleanAddress(text)).toBe(address));

  it.each([
    'a@b@harrowfen.com',
    'a..b@harrowfen.com',
    'a.@harrowfen.com',
    'a@co.uk',
    'a@-b.com',
    'a@b.png',
    'a@localhost',
    `${'a'.repeat(65)}@b.com`,
  ])('refuses %s', (text) => expect(cleanAddress(text)).toBeUndefined());
});
