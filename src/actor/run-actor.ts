import { setTimeout as sleep } from 'node:timers/promises';
import { Actor } from 'apify';
import { errorLine } from '../shared/error-code.js';
import { createLog } from '../shared/log.js';
import { parseInput } from './input.js';
import { runShard, runWholeList } from './roles.js';
import { inActorTerms, RunStatus } from './run-status.js';
import { isStandby, runStandby } from './standby.js';
import { isMigration, Stop } from './stop.js';

const MIGRATION_WAIT_MS = 300_000;

/** Runs the Actor's input, on the platform or from the local storage folder. */
export async function runActor(interrupted: AbortSignal): Promise<void> {
  const stopping = new AbortController();
  const signal = AbortSignal.any([interrupted, stopping.signal]);
  // The SDK's own handling would exit or reboot before the last results are saved.
  await Actor.init({ gracefulShutdown: false });
  for (const event of ['migrating', 'aborting'] as const)
    Actor.on(event, () => stopping.abort(new Stop(event)));

  let status = new RunStatus(createLog('info'));
  try {
    const input = parseInput(await Actor.getInput());
    const log = createLog(input.logLevel ?? 'info');
    status = new RunStatus(log);
    const context = { input, status, log, signal };
    if (isStandby()) await runStandby(context);
    const message = await (input.parentStoreId
      ? runShard(input.parentStoreId, input.shardIndex ?? 0, context)
      : runWholeList(context));
    log.info(message);
    await status.end(message);
  } catch (error) {
    const reason: unknown = signal.reason ?? error;
    // The platform ends this process, at once or in its own time. An exit would end the run.
    if (isMigration(reason)) await Actor.reboot().catch(() => sleep(MIGRATION_WAIT_MS));
    const message = inActorTerms(errorLine(reason));
    await status.end(message);
    if (reason instanceof Stop && reason.event === 'aborting') return;
    if (reason instanceof Error) reason.message = message;
    throw reason;
  } finally {
    await Actor.exit({ exit: false });
  }
}
