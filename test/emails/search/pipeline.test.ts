import type { Log } from '@apify/log';
import { describe, expect, it } from 'vitest';
import type { SearchContext } from '../../../src/emails/search/search.js';
import { failure, type PageRequest } from '../../../src/emails/search/visit.js';
import { searchInBrowser, searchOverHttp } from '../../../src/emails/search/pipeline.js';
import { readPage } from '../../../src/emails/read/read-page.js';
import { Gate } from '../../../src/emails/site/gate.js';
import { link, mailto, page } from '../../support/web.js';

const SITE = { key: 'harrowfen.com', url: 'https://harrowfen.com/' };
const PATHS = ['/contact', '/impressum', '/about', '/team', '/privacy'];
/** On another host, since a shell's own scripts are read before it is rendered. */
const SCRIPT = '<script src="https://cdn.larkpress.io/app.js"></script>';
const HOME = PATHS.map((path) => link(path)).join('') + SCRIPT;

/** All three levels on a clock that only counts: a page takes `pageMs`, and one without HTML runs out of time. */
async function search(htmlOf: (request: PageRequest) => string | undefined, pageMs = 0) {
  const requests: PageRequest[] = [];
  const lines: string[] = [];
  const note = (level: string) => (message: string, data?: unknown) =>
    lines.push(`${level} ${message} ${JSON.stringify(data ?? '')}`);
  const context: SearchContext = {
    site: SITE,
    gate: new Gate({ block: [], allowPrivate: false }),
    rules: { skipCloaked: false, respectRobots: false, allowPrivate: false },
    log: { info: note('INFO'), warning: note('WARN'), debug: note('DEBUG') } as unknown as Log,
    visit: async (request) => {
      requests.push(request);
      const html = htmlOf(request);
      if (html === undefined || pageMs > request.timeoutMs)
        return { outcome: failure('timeout'), elapsedMs: request.timeoutMs };
      const reading = readPage({ html: page(html), url: request.url, wantsLinks: true });
      return { outcome: { kind: 'page', reading, warnings: [] }, elapsedMs: pageMs };
    },
  };
  const record = await searchInBrowser(await searchOverHttp(SITE, context), context);
  const limits = requests.map(({ label, timeoutMs, delayMs = 0 }) => `${label} ${delayMs}+${timeoutMs}`);
  return { record, limits, log: lines.join('\n') };
}

describe('the search of one site', () => {
  it('reads 1 + 5 pages in 10 s each, and renders 1 + 3 in 15 s each', async () => {
    expect((await search(() => HOME)).limits).toEqual([
      'homepage 0+10000',
      ...Array(5).fill('contact_page 0+10000'),
      'browser_homepage 0+15000',
      ...Array(3).fill('browser_contact_page 0+15000'),
    ]);
  });

  it('tries a homepage three times, a contact page twice, and a render once', async () => {
    expect((await search(() => undefined)).limits).toEqual(
      [0, 1000, 3000].map((ms) => `homepage ${ms}+10000`),
    );
    const { limits } = await search(({ label }) => (label === 'homepage' ? link('/contact') : undefined));
    expect(limits.slice(1, 3)).toEqual(['contact_page 0+10000', 'contact_page 1000+10000']);
    const rendered = await search(({ label }) => (label === 'homepage' ? SCRIPT : undefined));
    expect(rendered.limits).toEqual(['homepage 0+10000', 'browser_homepage 0+15000']);
  });

  it('ends after 45 s over all levels', async () => {
    const { record, limits } = await search(() => HOME, 7000);
    expect(limits.slice(6)).toEqual(['browser_homepage 0+3000']);
    expect(record.browser).toMatchObject({ spentMs: 45_000, gap: 'browser_error' });
  });

  it('ends at the first credible address, though more contact pages and scripts are left', async () => {
    const { limits } = await search(
      ({ url }) => HOME + (url.endsWith('/impressum') ? mailto('info@harrowfen.com') : ''),
    );
    expect(limits).toEqual(['homepage 0+10000', 'contact_page 0+10000', 'contact_page 0+10000']);
  });

  it('logs each step up as info, a failure as a warning, and the candidates as debug', async () => {
    const home = link('/contact') + SCRIPT + mailto('noreply@harrowfen.com');
    const { log } = await search(({ label }) => (label === 'contact_page' ? undefined : home));
    expect(log).toMatch(/^INFO .*trying its contact pages/m);
    expect(log).toMatch(/^INFO .*trying the browser/m);
    expect(log).toMatch(/^WARN https:\/\/harrowfen\.com\/contact: timeout/m);
    expect(log).toMatch(/^DEBUG .*noreply@harrowfen\.com \(no_reply\)/m);
  });

  it.each(['instagram', 'linkedin', 'youtube', 'tiktok', 'pinterest', 'yelp', 'tripadvisor'])(
    'is never let through to %s, in any case',
    (name) => {
      const gate = new Gate({ block: [], allowPrivate: false });
      expect(gate.refusalOf(`https://WWW.${name.toUpperCase()}.com/acme`)).toBe('blocklisted');
    },
  );
});
