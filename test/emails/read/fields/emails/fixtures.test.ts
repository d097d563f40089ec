import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { extractFromPage } from '../../../../../src/emails/read/fields/emails/extract.js';
import type { Rejection } from '../../../../../src/emails/read/fields/emails/finding.js';
import { parsePage } from '../../../../../src/emails/read/html/page.js';

const FIXTURES = new URL('fixtures/', import.meta.url);

const byAddress = z.record(z.string(), z.string());
const expectedSchema = z.strictObject({
  url: z.url(),
  /** Every address, with its method. */
  emails: byAddress,
  best: z.string().optional(),
  /** Every address of someone else's, with whose it is. */
  others: byAddress.default({}),
  /** Some of the dropped candidates, with the reason. */
  dropped: byAddress.default({}),
  parked: z.boolean().default(false),
});

const reasonsOf = (list: Rejection[]) => Object.fromEntries(list.map(({ text, reason }) => [text, reason]));

describe.each(readdirSync(FIXTURES))('%s', (name) => {
  const read = (file: string) => readFileSync(new URL(`${name}/${file}`, FIXTURES), 'utf8');
  const expected = expectedSchema.parse(JSON.parse(read('expected.json')));
  const page = parsePage(read('page.html'), expected.url);

  it('gives what a visitor would find', () => {
    const { emails, others, dropped, parked } = extractFromPage(page);
    expect(Object.fromEntries(emails.map(({ email, method }) => [email, method]))).toEqual(expected.emails);
    expect(reasonsOf(others)).toEqual(expected.others);
    expect(reasonsOf(dropped)).toMatchObject(expected.dropped);
    expect(parked).toBe(expected.parked);
    if (expected.best) expect(emails[0]?.email).toBe(expected.best);
  });

  it('leaves out just the cloaked addresses when asked to', () => {
    const isOpen = (method: string) =>
      /^(?:mailto|text|json_ld|metadata|attribute|script_data)$/.test(method);
    const open = Object.entries(expected.emails).filter(([, method]) => isOpen(method));
    const { emails } = extractFromPage(page, { skipCloaked: true });
    expect(emails.map(({ email }) => email).sort()).toEqual(open.map(([email]) => email).sort());
  });
});
