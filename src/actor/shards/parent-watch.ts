import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '@apify/log';
import { Actor } from 'apify';
import { errorLine } from '../../shared/error-code.js';

const LOOK_EVERY_MS = 10_000;

/** A plain abort or a timeout leaves a parent no time to stop its children, so each child watches for that. */
export async function followParent(
  parentId: string | undefined,
  log: Log,
  signal: AbortSignal,
): Promise<void> {
  const { actorRunId } = Actor.getEnv();
  while (parentId && actorRunId && !signal.aborted) {
    try {
      await sleep(LOOK_EVERY_MS, undefined, { signal });
      const parent = await Actor.apifyClient.run(parentId).get();
      if (parent?.status === 'ABORTED' || parent?.status === 'TIMED-OUT')
        await Actor.apifyClient.run(actorRunId).abort({ gracefully: true });
    } catch (error) {
      if (!signal.aborted) log.debug(`Cannot see the parent run: ${errorLine(error)}`);
    }
  }
}
