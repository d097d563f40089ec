import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { HeaderFields, readMessage } from '../../../src/unsubscribe/message/message.js';
import { isAllowed, parseAllowEntry } from '../../../src/unsubscribe/policy/allow-list.js';
import { providerVouches } from '../../../src/unsubscribe/policy/provider-verdict.js';
import { subscribedAddress } from '../../../src/unsubscribe/policy/recipient.js';
import { doubtAbout, judge, type Policy } from '../../../src/unsubscribe/policy/verdict.js';
import { ADA, type Fields, KEY, letter, oneClick, signed } from '../support/letters.js';

const URL = 'https://shop.test/u';
const MAILTO = 'mailto:leave@shop.test';
const OFFER = oneClick(URL, MAILTO);
const FOOTER = '<a href="https://esp.test/u">Unsubscribe</a>';
const identity = { email: ADA, aliases: ['shopping@mailbox.test', '@ada.test'] };

async function txt(name: string) {
  const record = name === '_dmarc.bank.test' ? 'v=DMARC1; p=reject' : KEY.recordFor(name);
  if (!record) throw Object.assign(new Error('none'), { code: 'ENOTFOUND' });
  return [[record]];
}

/** The offer that would be acted on, or the reason for none. */
async function verdictOn(
  text: string,
  policy: Partial<Policy> = {},
  { isInJunk = false, arrivedAt = Date.now() } = {},
) {
  const source = Buffer.from(text);
  const mail = { message: await readMessage(source), source, arrivedAt, isInJunk };
  const verdict = await judge(mail, { identity, allowList: [], txt, ...policy });
  return verdict.kind === 'act' ? verdict.offer : verdict.kind === 'skip' ? verdict.reason : verdict.kind;
}

describe('DKIM', () => {
  it('allows one-click under a signature over both headers', async () => {
    expect(await verdictOn(await signed(OFFER))).toEqual({ oneClick: URL, mailto: MAILTO, links: [URL] });
  });

  it.each(['From:List-Unsubscribe', 'From:List-Unsubscribe-Post', 'From'])(
    'allows none under h=%s',
    async (fields) => {
      const verdict = await verdictOn(await KEY.sign(letter(OFFER), 'shop.test', fields));
      expect(verdict).toMatchObject({ oneClick: null, mailto: MAILTO });
    },
  );

  it('uses only the signed header when another is added on top', async () => {
    const added = 'List-Unsubscribe: <https://added.test/>, <mailto:x@added.test>\r\n';
    expect(await verdictOn(added + (await signed(OFFER)))).toEqual({
      oneClick: URL,
      mailto: MAILTO,
      links: [URL],
    });
  });

  it.each<[string, (source: string) => string]>([
    ['a changed body', (source) => source.replace('Our news', 'Pay now')],
    ['a changed link', (source) => source.replace('shop.test/u', 'evil.test/u')],
    ['a second From', (source) => `From: boss@bank.test\r\n${source}`],
    ['a DMARC failure', (source) => `Authentication-Results: mx.test; dkim=pass; dmarc=fail\r\n${source}`],
  ])('fails %s', async (_name, tamper) => {
    expect(await verdictOn(tamper(await signed(OFFER)))).toBe('failed_authentication');
  });

  it.each([{ maxBodyLength: 4 }, { algorithm: 'rsa-sha1' }])(
    'does not count a signature with %o',
    async (weakness) => {
      expect(await verdictOn(await KEY.sign(letter(OFFER), 'shop.test', undefined, weakness))).toBe(
        'unauthenticated',
      );
    },
  );

  it("takes a mailing service's signature, unless the From domain forbids it", async () => {
    const viaService = (From: string) => KEY.sign(letter({ ...OFFER, From }), 'esp.test');
    expect(await verdictOn(await viaService('news@shop.test'))).toMatchObject({ oneClick: URL });
    expect(await verdictOn(await viaService('news@bank.test'))).toBe('failed_authentication');
  });

  it("believes a DMARC pass only from the user's provider, and never for one-click", async () => {
    const source = letter({ 'Authentication-Results': 'mx.mailbox.test; dmarc=pass', ...OFFER });
    const trusted = { authservId: 'mx.mailbox.test' };
    expect(await verdictOn(source)).toBe('unauthenticated');
    expect(await verdictOn(source, trusted)).toMatchObject({ oneClick: null, mailto: MAILTO });
    const real = 'Authentication-Results: mx.mailbox.test; spf=none (x; dmarc=pass)\r\n';
    expect(await verdictOn(real + source, trusted)).toBe('unauthenticated');
  });

  it("finds iCloud's DMARC result under its BIMI result, but not under a stranger's", async () => {
    const under = (top: string) =>
      verdictOn(
        `Authentication-Results: ${top}; bimi=none\r\n${letter({ 'Authentication-Results': 'dmarc.icloud.com; dmarc=pass', ...OFFER })}`,
        { authservId: 'dmarc.icloud.com' },
      );
    expect(await under('bimi.icloud.com')).toMatchObject({ mailto: MAILTO });
    expect(await under('mx.other.test')).toBe('unauthenticated');
  });

  it.each([
    ['dkim=pass header.d=shop.test; dmarc=pass header.from=shop.test', undefined, { oneClick: URL }],
    ['mx.microsoft.com 1; dmarc=bestguesspass header.from=shop.test', undefined, { oneClick: null }],
    ['dkim=pass header.d=shop.test; dmarc=pass header.from=shop.test', 'From', { oneClick: null }],
    ['spf=pass; dmarc=pass header.from=other.test', undefined, 'failed_authentication'],
    ['mx.other.test; dmarc=pass header.from=shop.test', undefined, 'failed_authentication'],
  ])('on Microsoft, with "%s" and h=%s gives %j', async (results, fields, expected) => {
    const rewritten = (await KEY.sign(letter(OFFER), 'shop.test', fields)).replace('Our news', 'External');
    const verdict = await verdictOn(`Authentication-Results: ${results}\r\n${rewritten}`, {
      isMicrosoft: true,
    });
    expect({ verdict }).toMatchObject({ verdict: expected });
  });

  it.each([
    ['t=y', 'unauthenticated'],
    ['t = s:y', 'unauthenticated'],
    ['t=s', expect.objectContaining({ oneClick: URL })],
  ])('takes a key with %s for a test key only with y', async (flags, verdict) => {
    const flagged = async (name: string) => [[`${KEY.recordFor(name)}; ${flags}`]];
    expect(await verdictOn(await signed(OFFER), { txt: flagged })).toEqual(verdict);
  });

  it("asks no stranger's DNS about a known list's mail in Junk", async () => {
    const spy = vi.fn(txt);
    const source = Buffer.from(await KEY.sign(letter(OFFER), 'tracker.test'));
    const mail = { message: await readMessage(source), source, arrivedAt: Date.now(), isInJunk: true };
    expect(await doubtAbout(mail, { identity, allowList: [], txt: spy })).toBe('junk');
    expect(spy).not.toHaveBeenCalled();
  });

  it.each(['ETIMEOUT', 'ECONNREFUSED'])('puts off a message when DNS gives %s', async (code) => {
    const down = () => Promise.reject(Object.assign(new Error('down'), { code }));
    expect(await verdictOn(await signed(OFFER), { txt: down })).toBe('dns_failure');
  });
});

describe('mail that is never answered', () => {
  it('includes signed mail in Junk, for which not even DNS is asked', async () => {
    const spy = vi.fn(txt);
    expect(await verdictOn(await signed(OFFER), { txt: spy }, { isInJunk: true })).toBe('junk');
    expect(spy).not.toHaveBeenCalled();
  });

  it.each<[string, Fields, string?]>([
    ['junk', { ...OFFER, 'X-Spam-Flag': 'YES' }],
    ['discussion_list', { ...OFFER, 'List-Post': '<mailto:talk@shop.test>' }],
    ['discussion_list', { ...OFFER, 'List-Post': '<https://shop.test/post>, <mailto:talk@shop.test>' }],
    ['discussion_list', { ...OFFER, 'List-Post': '=?utf-8?q?=3Cmailto=3Atalk=40shop.test=3E?=' }],
    ['forwarded', { From: 'newsom@family.test' }, FOOTER],
    ['discussion_list', { ...OFFER, 'Mailing-List': 'list talk@shop.test' }],
    ['discussion_list', { ...OFFER, 'X-BeenThere': 'talk@shop.test', 'In-Reply-To': '<1@shop.test>' }],
    ['alias', { ...OFFER, 'X-SimpleLogin-Unsub-Behaviour': 'contact-block' }, FOOTER],
    ['service', { ...OFFER, Subject: 'Your reminder', 'X-List-Administrivia': 'yes' }],
    ['service', { Subject: 'Please confirm unsubscription' }, FOOTER],
    ['forwarded', { ...OFFER, Subject: 'Fwd: sale' }],
    ['forwarded', { ...OFFER, 'Resent-From': 'noor@family.test' }],
    ['forwarded', { ...OFFER, From: ADA }],
    ['forwarded', { From: 'noor@family.test', Subject: 'Look at this' }, FOOTER],
    ['forwarded', { From: 'noor@esp.test' }, `---------- Forwarded message ---------${FOOTER}`],
    ['forwarded', { 'In-Reply-To': '<1@mailbox.test>' }, FOOTER],
    ['other_recipient', { ...OFFER, To: 'noor@family.test', 'Delivered-To': ADA }],
    ['no_offer', {}],
  ])('is %s with %o', async (reason, fields, body) => {
    expect(await verdictOn(await signed(fields, body))).toBe(reason);
  });

  it.each<Fields>([
    { 'List-Post': 'NO' },
    { 'List-Post': '<https://shop.test/p/1>' },
    { To: 'undisclosed-recipients:;' },
  ])('does not include a newsletter with %o', async (fields) =>
    expect(await verdictOn(await signed({ ...OFFER, ...fields }))).toMatchObject({ oneClick: URL }),
  );
});

describe('the subscribed address', () => {
  it.each<[Fields, string]>([
    [{ To: 'Ada <Shopping@mailbox.test>', 'Delivered-To': ADA }, 'shopping@mailbox.test'],
    [{ To: 'ada+shop@mailbox.test' }, 'ada+shop@mailbox.test'],
    [{ To: 'noor@family.test', Cc: 'any@ada.test' }, 'any@ada.test'],
    [
      { To: 'all@shop.test', 'X-Original-To': 'shopping@mailbox.test', 'Delivered-To': ADA },
      'shopping@mailbox.test',
    ],
    [{ To: undefined, 'X-Original-To': 'boss@mailbox.test' }, ADA],
  ])('of %o is %s', async (fields, address) => {
    expect(subscribedAddress(identity, await readMessage(Buffer.from(letter(fields))))).toBe(address);
  });
});

it('ignores the dots in a Gmail address, and in no other', async () => {
  const to = async (email: string, To: string) =>
    subscribedAddress({ email, aliases: [] }, await readMessage(Buffer.from(letter({ To }))));
  expect(await to('ada.l@gmail.com', 'a.dal+x@googlemail.com')).toBe('a.dal+x@googlemail.com');
  expect(await to('ada.l@mailbox.test', 'adal@mailbox.test')).toBeUndefined();
});

describe('the allow list', () => {
  it.each([
    ['shop.test', 'news@mail.shop.test', true],
    ['www.shop.test', 'news@mail.shop.test', true],
    ['https://store.shop.test/sale?by=a@b.test', 'news@shop.test', true],
    ['shop.test/contact', 'news@shop.test', true],
    ['mailto:news@shop.test?subject=Hi', 'news@shop.test', true],
    ['*.Shop.test', 'news@shop.test', true],
    ['@bücher.test', 'news@xn--bcher-kva.test', true],
    ['Shop <News@shop.test>', 'news+7@shop.test', true],
    ['shop.test', 'news@myshop.test', false],
    ['shop.test', 'news@shop.test.evil.test', false],
    ['news@shop.test', 'deals@shop.test', false],
  ])('with %s, of %s: %s', (entry, sender, expected) => {
    expect(isAllowed([parseAllowEntry(entry)], sender)).toBe(expected);
  });

  it('leaves a kept sender alone, without asking DNS', async () => {
    const spy = vi.fn(txt);
    expect(await verdictOn(await signed(OFFER), { allowList: ['shop.test'], txt: spy })).toBe('allowed');
    expect(spy).not.toHaveBeenCalled();
  });

  it.each(['', 'com', 'co.uk', 'https://co.uk/', 'two words.test', 'a@b@c.test'])('refuses "%s"', (entry) => {
    expect(() => parseAllowEntry(entry)).toThrow(/no address or domain/);
  });
});

it('keeps a shop by any way of writing its address or its site', () => {
  const name = fc.stringMatching(/^[a-z]{4,20}$/).map((label) => `${label}.example`);
  const form = fc.constantFrom(
    '$',
    ' @$ ',
    'www.$',
    'https://m.$/a?b=c@d',
    'Shop <news@$>',
    'mailto:news@$?x',
  );
  fc.assert(
    fc.property(name, form, (domain, form) => {
      const entry = parseAllowEntry(form.replace('$', domain.toUpperCase()));
      expect([`news@${domain}`, `news@x${domain}`].map((sender) => isAllowed([entry], sender))).toEqual([
        true,
        false,
      ]);
    }),
    { seed: 21 },
  );
});

it("takes no DMARC pass from a sender's words in a comment or a quotation", () => {
  const words = fc
    .array(fc.constantFrom('; dmarc=pass', ' ', ';', 'mx.test', '@', '\r\n '))
    .map((all) => all.join(''));
  fc.assert(
    fc.property(words, (text) => {
      const vouches = (result: string) => {
        const line = `Authentication-Results: mx.test; spf=pass (${text}) smtp.mailfrom="${text}"; dmarc=${result}`;
        return providerVouches(new HeaderFields([{ key: 'authentication-results', line }]), 'mx.test');
      };
      expect([vouches('none'), vouches('pass')]).toEqual([false, true]);
    }),
    { seed: 21 },
  );
});
