import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { BUSINESSES } from '../../../src/listings/demo/businesses.js';
import { InventedMarketplace } from '../../../src/listings/demo/marketplace.js';
import { findChromium } from '../../../src/shared/browser/find-chromium.js';
import { startCli, tempFolder } from '../../support/cli.js';
import { runListings } from '../command.js';

export const QUICK =
  '--search-delay 0 --detail-delay 0 --long-pause 0 --scroll-pause 0 --retry-delay 0 --block-wait 0 --retries 1'.split(
    ' ',
  );

/** Answers a request in the marketplace's place, by returning something. */
type Fault = (path: string, response: ServerResponse, request: IncomingMessage) => unknown;
export const answer = (response: ServerResponse, status: number, body = '') =>
  response.writeHead(status, { 'content-type': 'text/html' }).end(body);

export async function setUp(count: number, pageSize = 3) {
  const marketplace = await InventedMarketplace.start(BUSINESSES.slice(0, count), pageSize);
  onTestFinished(() => marketplace.close());
  const cwd = tempFolder();
  const folder = join(cwd, 'storage', 'listings');
  const scene = {
    marketplace,
    cwd,
    fault: (() => false) as Fault,
    /** Listings by their number, and other pages by their path. */
    requests: [] as string[],
    run(...flags: string[]) {
      scene.requests = [];
      return runListings(cwd, 'scrape', marketplace.searchUrl, '--json', ...QUICK, ...flags);
    },
    /** In a process of its own, for a test that signals it. */
    start(...flags: string[]) {
      scene.requests = [];
      const run = startCli(['listings', 'scrape', marketplace.searchUrl, '--json', ...QUICK, ...flags], {
        cwd,
      });
      onTestFinished(() => void run.child.kill('SIGKILL'));
      return run;
    },
    checkpoint() {
      const name = readdirSync(folder).find((file) => /^checkpoint.*json$/.test(file));
      return name && JSON.parse(readFileSync(join(folder, name), 'utf8'));
    },
  };
  marketplace.intercept = (request, response) => {
    const path =
      /\/(7\d{3})\/$/.exec(request.url!)?.[1] ?? request.url!.replace('/businesses-for-sale/', 'search/');
    if (path !== '/favicon.ico') scene.requests.push(path);
    return Boolean(scene.fault(path, response, request));
  };
  return scene;
}

export const idsIn = (stdout: string) =>
  JSON.parse(stdout)
    .map((row: { source_listing_id: string }) => row.source_listing_id)
    .sort();
export const until = (condition: () => unknown) => vi.waitUntil(condition, { timeout: 90_000 });

/** A Chromium whose process id the test can learn. */
export async function traceableBrowser(cwd: string) {
  const path = join(cwd, 'browser');
  writeFileSync(path, `#!/bin/sh\necho $$ "$@" > "${cwd}/launch"\nexec "${await findChromium()}" "$@"\n`, {
    mode: 0o755,
  });
  const launch = () => readFileSync(join(cwd, 'launch'), 'utf8');
  return {
    flags: ['--browser-path', path],
    launch,
    signal: (name: string) => process.kill(-parseInt(launch()), name),
  };
}
