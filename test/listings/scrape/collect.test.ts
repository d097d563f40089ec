import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { optionsSchema } from '../../../src/listings/options.js';
import { readPage } from '../../../src/listings/page/read-page.js';
import { Checkpoint } from '../../../src/listings/scrape/checkpoint.js';
import { collect } from '../../../src/listings/scrape/collect.js';
import { Visitor } from '../../../src/listings/scrape/visitor.js';
import { Watchdog } from '../../../src/listings/scrape/watchdog.js';
import { createLog } from '../../../src/shared/log.js';
import { tempFolder } from '../../support/cli.js';

const SEARCH = 'https://www.bizquest.com/delis/?q=YQ%3D%3D';
const results = (...ids: number[]) =>
  ids.map((id) => `<p><a href="/business-for-sale/deli/BW${id}/">Deli</a></p>`).join('');

/** Collects from pages held in memory, by their path and query. */
async function collected(pages: Record<string, string>, flags = {}) {
  const options = optionsSchema.parse({ searchDelay: '0', ...flags });
  const [log, { signal }] = [createLog('off'), new AbortController()];
  const open = async (url: string) => {
    const html = pages[url.replace('https://www.bizquest.com', '')];
    return { url, status: html ? 200 : 404, reading: readPage(html ?? '', url) };
  };
  const checkpoint = await Checkpoint.open(tempFolder(), [SEARCH], 'db', false);
  const watchdog = new Watchdog(1000, signal);
  await collect(
    checkpoint,
    { visitor: new Visitor(open, options, log, signal), watchdog },
    { options, log, signal },
  );
  watchdog.stop();
  const { collectedUrls, searches } = checkpoint.progress;
  return { ids: collectedUrls.map((url) => /BW(\d+)/.exec(url)![1]).join(), ...searches[0] };
}

const PAGES = {
  '/delis/?q=YQ%3D%3D': results(1, 2),
  '/delis/page-2/?q=YQ%3D%3D': results(2, 3),
  '/delis/page-3/?q=YQ%3D%3D': results(2, 3),
  '/delis/page-4/?q=YQ%3D%3D': results(4, 5),
};

it("pages through BizQuest with the search's filters, until a page brings nothing new", async () =>
  expect(await collected(PAGES)).toMatchObject({ ids: '1,2,3', pagesRead: 3, cutShort: null }));

it('stops at --max-pages, and knows that the search was not read whole', async () =>
  expect(await collected(PAGES, { maxPages: 1 })).toMatchObject({
    ids: '1,2',
    cutShort: { reason: 'page_limit' },
  }));

it.each([
  ['/more/', '1,9'],
  ['https://elsewhere.example/more/', '1,2,3'],
])("follows a pager's link to %s only on the same site", async (href, ids) => {
  const first = `<link rel="next" href="${href}">${results(1)}`;
  expect(await collected({ ...PAGES, '/delis/?q=YQ%3D%3D': first, '/more/': results(9) })).toMatchObject({
    ids,
  });
});

it('resumes only the same searches and database, and refuses a damaged checkpoint until --fresh', async () => {
  const folder = tempFolder();
  const resumes = async (urls: string[], database: string, fresh = false) =>
    (await Checkpoint.open(folder, urls, database, fresh)).isResumed;
  await (await Checkpoint.open(folder, [SEARCH], 'db', false)).save();
  expect(await resumes([SEARCH], 'db')).toBe(true);
  expect([await resumes([SEARCH], 'other'), await resumes([`${SEARCH}&b`], 'db')]).toEqual([false, false]);
  writeFileSync(join(folder, readdirSync(folder)[0]!), '{"version":');
  await expect(resumes([SEARCH], 'db')).rejects.toThrow(/is damaged.*--fresh/);
  expect(await resumes([SEARCH], 'db', true)).toBe(false);
});
