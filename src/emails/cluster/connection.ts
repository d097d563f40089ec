import type { Log } from '@apify/log';
import { Redis } from 'ioredis';
import { errorCode, errorLine } from '../../shared/error-code.js';

const CONNECT_TIMEOUT_MS = 10_000;
const RECONNECT_EVERY_MS = 500;

/** All of a Redis URL that may be shown. */
export function placeOf(url: string): string {
  const { hostname, port } = new URL(url);
  return `${hostname}:${port || 6379}`;
}

/** The cause goes in as text only: an error from ioredis carries its command, and so the password. */
function refusal(url: string, cause: unknown): Error {
  const line = errorLine(cause) || errorCode(cause);
  return new Error(
    /^(WRONGPASS|NOAUTH)/.test(line)
      ? `Redis at ${placeOf(url)} refuses the login. Check the password in its URL.`
      : `Cannot reach Redis at ${placeOf(url)} (${line.replace(/, with args.*/, '')}). Start it, or check --redis.`,
  );
}

/** Connects or throws. Once connected, it reconnects for as long as it takes, and commands wait for that. */
export async function connect(url: string, log: Log): Promise<Redis> {
  const redis = new Redis(url, {
    maxRetriesPerRequest: null,
    keepAlive: CONNECT_TIMEOUT_MS,
    retryStrategy: () => RECONNECT_EVERY_MS,
  });
  try {
    await new Promise((resolve, reject) => {
      redis.once('ready', resolve).on('error', reject);
      redis.once('close', () => reject(new Error('it closed the connection')));
      setTimeout(() => reject(new Error('no answer')), CONNECT_TIMEOUT_MS).unref();
    });
  } catch (error) {
    redis.disconnect();
    throw refusal(url, error);
  }

  let isLost = false;
  redis.on('reconnecting', () => {
    if (!isLost) log.warning(`Lost Redis at ${placeOf(url)}. Waiting for it to come back.`);
    isLost = true;
  });
  return redis.on('ready', () => {
    log.info('Redis is back.');
    isLost = false;
  });
}
