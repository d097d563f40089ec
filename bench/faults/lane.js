// Does the runs whose seeds it is given, one after another in this process, and reports each to its parent.
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runList } from '../../dist/cli/emails/run-list.js';
import { OutageError } from '../../dist/index.js';
import { processesUsing } from '../measure.js';
import { seeded } from '../sites.js';
import { World } from './world.js';

/** A fault that outlasts this stops the run, as one in four does. */
const OUTAGE_WAIT_SECONDS = 6;
const world = await new World().start();
process.on('unhandledRejection', () => undefined);

function killBrowser() {
  for (const pid of processesUsing(`${tmpdir()}/leadsieve-`)) {
    try {
      process.kill(Number(pid), 'SIGKILL');
    } catch {
      // It went with its parent.
    }
  }
}

/** For each part: its faults, the events that are counted to the moment, how many a run has, and how to break it. */
const PARTS = {
  proxy: {
    faults: ['dead', 'hang', 502, 503, 403, 429, 593],
    counts: (event) => event === 'request',
    events: 18,
    set: (fault) => world.setProxyFault(fault),
  },
  resolver: {
    faults: ['drop', 'refuse', 'servfail'],
    counts: (event) => event === 'query',
    events: 13,
    set: (fault) => (world.resolverFault = fault),
  },
  browser: {
    faults: ['killed'],
    counts: (_, path) => path === '/app.js' || path === '/mailbox',
    events: 4,
    set: (fault) => fault && killBrowser(),
  },
};

/** The output's lines without their dates. None for a run that an outage has stopped. */
async function run(viaProxy, folder) {
  const { sites, ...flags } = world.setting(viaProxy);
  const out = join(folder, 'out.jsonl');
  const options = {
    ...flags,
    out,
    storageDir: folder,
    concurrency: 3,
    outageWait: OUTAGE_WAIT_SECONDS,
    logLevel: 'off',
  };
  await runList(sites, options, new AbortController().signal).catch((error) => {
    if (!(error instanceof OutageError)) throw error;
  });
  return existsSync(out)
    ? readFileSync(out, 'utf8')
        .replaceAll(/"checked_at":"[^"]+"/g, '')
        .split('\n')
    : [];
}

const newFolder = () => mkdtempSync(join(tmpdir(), 'run-'));
const undisturbed = { true: await run(true, newFolder()), false: await run(false, newFolder()) };

for (const seed of process.argv.slice(2).map(Number)) {
  const draw = (salt, choices) => choices[Math.floor(seeded(seed, salt) * choices.length)];
  const part = draw(10, ['proxy', 'proxy', 'resolver', 'browser']);
  const { faults, counts, events, set } = PARTS[part];
  const [fault, viaProxy, folder] = [draw(11, faults), part !== 'resolver', newFolder()];
  const lastsMs = seeded(seed, 12) < 0.25 ? undefined : 50 + 5000 * seeded(seed, 13);
  let eventsLeft = Math.ceil(seeded(seed, 14) * events);
  let healing;
  world.onEvent = (...event) => {
    if (!counts(...event) || --eventsLeft !== 0) return;
    set(fault);
    if (lastsMs) healing = setTimeout(() => set(undefined), lastsMs);
  };
  const differenceOf = (lines) => {
    const at = undisturbed[viaProxy].findIndex((line, index) => line !== lines[index]);
    return at === -1 ? undefined : (lines[at] ?? 'no output');
  };

  const wasRightAtOnce = !differenceOf(await run(viaProxy, folder));
  clearTimeout(healing);
  world.onEvent = () => undefined;
  set(undefined);
  const difference = differenceOf(await run(viaProxy, folder));
  process.send({ seed, part, fault, didStrike: eventsLeft <= 0, wasRightAtOnce, difference });
}
process.exit();
