import { afterAll, beforeAll, expect, test } from 'vitest';
import { List, type OutputRow } from './lists.js';
import { type Routes, type SiteOptions, Web } from './web.js';

export interface Journey extends SiteOptions {
  routes: Routes;
  /** The cell. By default `https://HOST/`. */
  website?: string;
  /** More sites that take part. */
  others?: Record<string, Routes>;
  row: Partial<OutputRow>;
  /** Exactly the paths that the host must be asked for. */
  paths?: string[];
  check?: (web: Web, row: OutputRow) => void;
}

export type Journeys = Record<string, (site: { host: string; address: string }) => Journey>;

export const found = (best_email: string, email_source: string) => ({
  best_email,
  email_source,
  email_status: 'found',
});
export const none = (email_status: string, email_reason: string) => ({
  emails: [],
  email_status,
  email_reason,
});

/** Runs all the sites as one list through the built CLI, and makes a test of each row. */
export function testJourneys(journeys: Journeys, flags: string[] = []) {
  const sites = Object.entries(journeys).map(([name, make], index) => {
    const host = `brindlecombe-${index}.com`;
    return { name, host, ...make({ host, address: `info@${host}` }) };
  });
  let web: Web;
  let rows: OutputRow[];

  beforeAll(async () => {
    web = await Web.start();
    for (const { host, routes, without, others = {} } of sites) {
      web.site(host, routes, { without });
      for (const [otherHost, otherRoutes] of Object.entries(others)) web.site(otherHost, otherRoutes);
    }
    rows = await new List(
      sites.map(({ host, website = `https://${host}/` }) => website),
      web,
    ).run(flags);
  });
  afterAll(() => web.close());

  sites.forEach(({ name, host, row, paths, check }, index) => {
    test(name, () => {
      expect(rows[index]).toMatchObject({ id: String(index), ...row });
      if (paths) expect(web.pathsOf(host)).toEqual(paths);
      check?.(web, rows[index]!);
    });
  });
}
