import { afterEach, beforeEach } from 'vitest';
import { ApifyApi } from '../support/apify-api.js';
import type { Item } from '../support/apify-api-storages.js';
import { Web } from '../support/web.js';

/** A stand-in platform and an invented internet for each test, and the input that leads the Actor to it. */
export function usePlatform() {
  const platform = {} as { api: ApifyApi; web: Web; viaWeb: Item };
  beforeEach(async () => {
    const [api, web] = await Promise.all([ApifyApi.start(), Web.start()]);
    const proxyConfiguration = { useApifyProxy: false, proxyUrls: [web.proxyUrl] };
    Object.assign(platform, { api, web, viaWeb: { proxyConfiguration, browser: false } });
  });
  afterEach(async ({ task }) => {
    if (task.result?.state === 'fail') for (const run of platform.api.runs) console.error(run.id, run.log);
    await Promise.all([platform.api.close(), platform.web.close()]);
  });
  return platform;
}

export const gists = (items: Item[]) => items.map((item) => item.best_email ?? item.email_reason);
