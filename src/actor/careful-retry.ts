import { setTimeout as sleep } from 'node:timers/promises';
import { Actor, type ApifyClient } from 'apify';
import { z } from 'zod';

const ATTEMPTS = 9;
const FIRST_WAIT_MS = 1000;

const refusalSchema = z.object({ statusCode: z.number().refine((status) => status < 500 && status !== 429) });

/** The ordinary client repeats a request whose answer was lost, which would push rows or start a run twice. */
export function clientWithoutRetries(): ApifyClient {
  return Actor.newClient({ maxRetries: 0 });
}

/** Retries with a backoff. A repeat is told so, and must first look at what the failed attempt has done. */
export async function retryCarefully<T>(attempt: (isRepeat: boolean) => Promise<T>): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt(failures > 0);
    } catch (error) {
      if (failures + 1 === ATTEMPTS || !Actor.isAtHome() || refusalSchema.safeParse(error).success)
        throw error;
      await sleep(FIRST_WAIT_MS * 2 ** failures);
    }
  }
}
