import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSuppressionList, Suppression } from '../../../../src/emails/io/output/suppression.js';
import { scratchFolder } from './answers.js';

async function read(content: string | Buffer) {
  const path = join(await scratchFolder(), 'list.txt');
  await writeFile(path, content);
  return readSuppressionList(path);
}

test('reads a list as people write it', async () => {
  const text =
    '\ufeffEmail;Date\r\n# asked in May\r\n"Ann Lee" <Ann@Alder.com>;2024-05-01\r\n\r\n@birch.com\r\n*.cedar.com\r\nhttps://www.dogwood.com/ # rival\r\n';
  const entries = ['ann@alder.com', 'birch.com', 'cedar.com', 'dogwood.com'];
  expect(await read(text)).toEqual(entries);
  expect(await read(Buffer.from(text, 'utf16le'))).toEqual(entries);
  expect(await read('')).toEqual([]);
});

test.each([
  ['ann@alder.com\nbirch\n', 'Line 2'],
  ['ann@alder\nbirch.com\n', 'Line 1'],
  ['birch\ncedar.com\n', 'Line 1'],
])('refuses the mistyped entry in %j', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

const suppression = new Suppression(['ann@alder.com', 'bücher.de']);

test('a domain covers its subdomains in either spelling, and an address covers no host', () => {
  const hosts = ['shop.xn--bcher-kva.de', 'BÜCHER.de.', 'altebücher.de', 'alder.com'];
  expect(hosts.map((host) => suppression.coversHost(host))).toEqual([true, true, false, false]);
});

test.each([
  ['Ask ann@alder.com.', 'Ask [suppressed].'],
  ["'ann+news@alder.com'", "'[suppressed]'"],
  ['mailto%3Aann%40alder.com', 'mailto%3A[suppressed]'],
  ['"Hi\\nann@alder.com"', '"Hi\\n[suppressed]"'],
  ['ann [at] alder [dot] com', '[suppressed]'],
  ['ann@alder.com.Thanks', '[suppressed]'],
  ['a@bücher.de,b@x.bücher.de', '[suppressed],[suppressed]'],
  ['joann@alder.com jo.ann@alder.com ann@alder.com.au', 'joann@alder.com jo.ann@alder.com ann@alder.com.au'],
])('scrubs %s', (text, scrubbed) => expect(suppression.scrub(text)).toBe(scrubbed));
