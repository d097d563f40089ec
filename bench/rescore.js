// Times `listings rescore` on invented listings, and fails above 60 s or 300 MB.
// Usage, after a build: node bench/rescore.js [COUNT] [POSTGRES_URL of an empty database]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';

const main = process.env.LEADSIEVE_MAIN ?? fileURLToPath(new URL('../dist/main.js', import.meta.url));
const load = (path) => import(new URL(`listings/${path}.js`, pathToFileURL(main)));
const { BUSINESSES } = await load('demo/businesses');
const { withDatabase } = await load('store/database');
const { newRun } = await load('store/runs');
const { upsertListings } = await load('store/upsert');

const count = Number(process.argv[2] ?? 100_000);
const storageDir = mkdtempSync(join(tmpdir(), 'leadsieve-bench-'));
const db = process.argv[3] ?? join(storageDir, 'listings.db');
// The curly quote makes the text two bytes a character, as most sellers' is.
const FILLER =
  'The owner’s team serves customers across the region, and sales come mostly by referral. The equipment is in good repair, and the seller will train a buyer for a month. ';

function listing(index) {
  const business = BUSINESSES[index % BUSINESSES.length];
  return {
    ...{ source: 'bench', source_listing_id: String(index), url: null, title: `${business.title} ${index}` },
    ...{ industry: business.industry, city: business.city, state: business.state, revenue: business.revenue },
    ...{
      asking_price: business.price && business.price + index,
      cash_flow_sde: business.sde,
      ebitda: null,
      inventory: null,
      ffe: null,
    },
    ...{ year_established: business.established, employees: index % 20, reason_for_selling: business.reason },
    description_text: `${FILLER.repeat(6)}${business.description}\n${FILLER.repeat(5)}`,
    field_sources: {},
  };
}

try {
  await withDatabase({ storageDir, db }, async (database) => {
    const run = newRun('bench');
    for (let start = 0; start < count; start += 250) {
      await upsertListings(
        database,
        run,
        Array.from({ length: Math.min(250, count - start) }, (_, offset) => listing(start + offset)),
      );
      await nextTurn();
    }
  });
  const reportUsage =
    'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';
  const started = performance.now();
  const { status, stdout } = spawnSync(
    process.execPath,
    ['--import', reportUsage, main, 'listings', 'rescore'],
    {
      env: { ...process.env, LEADSIEVE_DB: db },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const seconds = (performance.now() - started) / 1000;
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stdout);
  const megabytes = maxRSS / 1024;
  const processor = (userCPUTime + systemCPUTime) / 1e6;
  console.log(
    `${count} listings of about ${listing(0).description_text.length} characters: ${seconds.toFixed(1)} s (${processor.toFixed(1)} s of CPU), ${megabytes.toFixed(0)} MB at peak`,
  );
  process.exitCode = status === 0 && seconds < 60 && megabytes < 300 ? 0 : 1;
} finally {
  rmSync(storageDir, { recursive: true, force: true });
}
