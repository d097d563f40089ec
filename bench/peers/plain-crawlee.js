// The same job as Crawlee's guides would have it: stock crawlers, disk queues, Crawlee's own address helper.
// It takes leadsieve's command line, and a list whose lines each hold one URL.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { CheerioCrawler, Dataset, log, LogLevel, ProxyConfiguration, RequestQueue } from '@crawlee/cheerio';
import { social } from '@crawlee/utils';
import { findChromium } from '../../dist/shared/browser/find-chromium.js';
import { loadPlaywrightCrawler } from '../../dist/shared/browser/load-playwright-crawler.js';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: 'string' },
    proxy: { type: 'string' },
    'storage-dir': { type: 'string', default: 'storage' },
    'no-browser': { type: 'boolean' },
    // leadsieve's defaults on two cores.
    concurrency: { type: 'string', default: '128' },
    'browser-concurrency': { type: 'string', default: '16' },
  },
});
const { out, proxy: proxyUrl, concurrency } = flags;
const tabs = flags['no-browser'] ? undefined : flags['browser-concurrency'];
process.env.CRAWLEE_STORAGE_DIR = flags['storage-dir'];
const sites = readFileSync(positionals[0], 'utf8').match(/https?:\/\/[^\s",]+/g);
const proxyConfiguration = new ProxyConfiguration({ proxyUrls: [proxyUrl] });
const fixedAt = (count) => ({ minConcurrency: Number(count), maxConcurrency: Number(count) });
const browserQueue = await RequestQueue.open('browser');
log.setLevel(LogLevel.ERROR);

// The helper takes `shelf@2x.webp` for an address, so only one on the site's own domain counts.
const addressIn = (html, website) =>
  social.parseHandlesFromHtml(html).emails.find((email) => website.includes(email.split('@')[1]));

/** Stores the address, or queues the site's next page. False when there is neither. */
async function advance({ crawler, request }, address, links) {
  const {
    website = request.url,
    rest = links
      .map((href) => new URL(href, request.url).href)
      .sort()
      .reverse(),
  } = request.userData;
  if (address) await Dataset.pushData({ website, best_email: address });
  else if (rest.length > 0)
    await crawler.addRequests([{ url: rest[0], userData: { website, rest: rest.slice(1) } }]);
  return Boolean(address) || rest.length > 0;
}

const CONTACT_LINKS = 'a[href*=contact], a[href*=about]';
const http = new CheerioCrawler({
  ...fixedAt(concurrency),
  proxyConfiguration,
  async requestHandler(context) {
    const { $, body, request } = context;
    const website = request.userData.website ?? request.url;
    const links = $(CONTACT_LINKS)
      .toArray()
      .map(({ attribs }) => attribs.href);
    if (!(await advance(context, addressIn(body, website), links)) && tabs)
      await browserQueue.addRequest({ url: website });
  },
});

async function browse(httpRun) {
  let isHttpDone = false;
  void httpRun.then(() => (isHttpDone = true));
  const { PlaywrightCrawler } = loadPlaywrightCrawler();
  await new PlaywrightCrawler({
    ...fixedAt(tabs),
    proxyConfiguration,
    requestQueue: browserQueue,
    autoscaledPoolOptions: { isFinishedFunction: async () => isHttpDone && browserQueue.isFinished() },
    launchContext: { launchOptions: { executablePath: await findChromium(), ignoreHTTPSErrors: true } },
    async requestHandler(context) {
      const { page, request } = context;
      await page.waitForSelector('text=@', { timeout: 3000 }).catch(() => undefined);
      const links = await page.$$eval(CONTACT_LINKS, (anchors) => anchors.map(({ href }) => href));
      await advance(context, addressIn(await page.content(), request.userData.website ?? request.url), links);
    },
  }).run();
}

const httpRun = http.run(sites);
await Promise.all([httpRun, tabs && browse(httpRun)]);
const items = await (await Dataset.open()).export();
writeFileSync(out, items.map((item) => JSON.stringify(item)).join('\n'));
process.exit();
