import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { findContactLinks } from '../../../../src/emails/read/links/contact-links.js';
import { parsePage } from '../../../../src/emails/read/html/page.js';

const FIXTURES = new URL('fixtures/', import.meta.url);

const expectedSchema = z.strictObject({
  url: z.url(),
  /** Every page worth trying, the likeliest first. */
  links: z.array(z.string()),
});

test.each(readdirSync(FIXTURES))('%s', (name) => {
  const read = (file: string) => readFileSync(new URL(`${name}/${file}`, FIXTURES), 'utf8');
  const { url, links } = expectedSchema.parse(JSON.parse(read('expected.json')));
  expect(findContactLinks(parsePage(read('page.html'), url)).map((link) => link.url)).toEqual(
    links.map((link) => new URL(link, url).href),
  );
});
