import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext } from 'playwright';
import { findChromium, GET_CHROMIUM } from '../../../shared/browser/find-chromium.js';
import { GuardProxy } from '../../../shared/browser/guard-proxy.js';
import { launchChromium } from '../../../shared/browser/launch-chromium.js';
import { errorLine } from '../../../shared/error-code.js';
import { ScratchFolder } from '../../../shared/scratch-folder.js';
import { unlessAborted } from '../../../shared/unless-aborted.js';
import type { Network } from '../../network/network.js';
import { failed, type Outcome } from '../outcome.js';
import { LandingPage } from './landing-page.js';
import { flagsForExtraCa } from './pinned-keys.js';

const LIMIT_MS = 30_000;
/** The shares of the limit that are kept for saving the trace, and for closing. */
const TRACE_SHARE = 0.1;
const CLOSE_SHARE = 0.05;
const MOST_LINKS = 3;
const OUT_OF_TIME = failed('The page did not finish in time.');

export interface Visit {
  links: readonly string[];
  /** The subscribed address, for a form that asks for it. */
  address: string;
  /** What the list may be called, for a page that offers several. */
  listNames?: readonly string[];
  tracePath: string;
  browserPath?: string;
  limitMs?: number;
  signal?: AbortSignal;
}

/** The work's result, or nothing once the time is up. */
function within<T>(ms: number, work: Promise<T>, signal?: AbortSignal): Promise<T | undefined> {
  const finished = signal ? unlessAborted(work, signal) : work;
  return Promise.race([finished, sleep(Math.max(ms, 0), undefined, { ref: false })]);
}

function explain(error: unknown): Outcome {
  const code = /net::(\w+)/.exec(errorLine(error))?.[1];
  if (code === 'ERR_TUNNEL_CONNECTION_FAILED')
    return failed('The link leads to a private or unreachable address.');
  return failed(`The page could not be used: ${code ?? errorLine(error)}`);
}

async function tryLinks(
  context: BrowserContext,
  links: readonly string[],
  { address, listNames }: Visit,
): Promise<Outcome> {
  const outcomes: Outcome[] = [];
  for (const link of links) {
    const wasAsked = outcomes.some(({ status }) => status === 'unconfirmed');
    const outcome = await new LandingPage(await context.newPage(), address, listNames)
      .unsubscribe(link, wasAsked)
      .catch(explain);
    if (outcome.status === 'success') return outcome;
    outcomes.push(outcome);
  }
  return (
    outcomes.find(({ status }) => status === 'unconfirmed') ?? outcomes[0] ?? failed('There is no link.')
  );
}

async function withTrace(
  context: BrowserContext,
  outcome: Outcome,
  { tracePath, limitMs = LIMIT_MS }: Visit,
): Promise<Outcome> {
  const save = async (): Promise<Outcome> => {
    await mkdir(dirname(tracePath), { recursive: true, mode: 0o700 });
    await context.tracing.stop({ path: tracePath });
    return { ...outcome, tracePath };
  };
  return (await within(limitMs * TRACE_SHARE, save()).catch(() => undefined)) ?? outcome;
}

/** Opens a list's links in a fresh Chromium, so that no two lists or users share a cookie, behind the guard. */
export async function unsubscribeInBrowser(network: Network, visit: Visit): Promise<Outcome> {
  const { limitMs = LIMIT_MS } = visit;
  const deadline = Date.now() + limitMs * (1 - TRACE_SHARE - CLOSE_SHARE);
  const executablePath = visit.browserPath ?? (await findChromium());
  if (!executablePath) return failed(`No Chromium was found. Get one with "${GET_CHROMIUM}", then retry.`);
  const links = visit.links.slice(0, MOST_LINKS);
  const scratch = await ScratchFolder.create();
  const proxy = await GuardProxy.start(network);
  let context: BrowserContext | undefined;
  try {
    context = await launchChromium(join(scratch.path, 'profile'), {
      executablePath,
      guardUrl: proxy.url,
      chromiumSandbox: true,
      args: await flagsForExtraCa(network, links),
      artifactsDir: join(scratch.path, 'artifacts'),
      // Without it, each trace that is not saved leaves a folder in the system's temporary one.
      tracesDir: join(scratch.path, 'traces'),
      serviceWorkers: 'block',
      timeout: Math.max(deadline - Date.now(), 1),
    });
    await context.tracing.start({ screenshots: true, snapshots: true });
    const finished = await within(deadline - Date.now(), tryLinks(context, links, visit), visit.signal);
    const outcome = finished ?? OUT_OF_TIME;
    return outcome.status === 'success' ? outcome : await withTrace(context, outcome, visit);
  } catch (error) {
    visit.signal?.throwIfAborted();
    return Date.now() >= deadline ? OUT_OF_TIME : failed(`Chromium did not start: ${errorLine(error)}`);
  } finally {
    if (context) await within(limitMs * CLOSE_SHARE, context.close()).catch(() => undefined);
    await proxy.close();
    await scratch.remove().catch(() => undefined);
  }
}
