import { isIP } from 'node:net';
import type { Log } from '@apify/log';
import { Cluster, Redis, type RedisOptions } from 'ioredis';
import { errorCode, errorLine } from '../../shared/error-code.js';

const CONNECT_TIMEOUT_MS = 10_000;
const RECONNECT_EVERY_MS = 500;
const PREFIX = 'leadsieve';

/** A Redis as BullMQ's options name it. */
export interface RedisLink {
  connection: Redis | Cluster;
  /** What every key starts with. */
  prefix: string;
}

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

async function ready<Client extends Redis | Cluster>(client: Client, url: string): Promise<Client> {
  try {
    await new Promise((resolve, reject) => {
      client.once('ready', resolve).on('error', reject);
      client.once('close', () => reject(new Error('it closed the connection')));
      setTimeout(() => reject(new Error('no answer')), CONNECT_TIMEOUT_MS).unref();
    });
    return client;
  } catch (error) {
    client.disconnect();
    throw refusal(url, error);
  }
}

function optionsFor(url: string): RedisOptions {
  const { protocol, hostname } = new URL(url);
  // ioredis sends no server name by itself, and hosted services route by it.
  const isNamed = protocol === 'rediss:' && !isIP(hostname.replace(/^\[|\]$/g, ''));
  return {
    maxRetriesPerRequest: null,
    keepAlive: CONNECT_TIMEOUT_MS,
    ...(isNamed && { tls: { servername: hostname } }),
  };
}

/** Asked by trying, since a hosted Redis may spread its keys behind one address without saying so. */
function spreadsKeys(redis: Redis): Promise<boolean> {
  return redis.eval('return 1', 2, `${PREFIX}:a`, `${PREFIX}:b`).then(
    () => false,
    (error: unknown) => errorLine(error).includes('CROSSSLOT'),
  );
}

async function linkTo(url: string): Promise<RedisLink> {
  const options = optionsFor(url);
  const retry = (): number => RECONNECT_EVERY_MS;
  const redis = await ready(new Redis(url, { ...options, retryStrategy: retry }), url);
  if (!(await spreadsKeys(redis))) return { connection: redis, prefix: PREFIX };

  // The braces are a hash tag: they keep the queue's keys on one node, as its scripts need.
  const prefix = `{${PREFIX}}`;
  const nodes = /cluster_known_nodes:(\d+)/.exec(await redis.cluster('INFO').catch(() => ''))?.[1];
  if (Number(nodes ?? 1) === 1) return { connection: redis, prefix };
  redis.disconnect();
  const { host, port, username, password, tls } = redis.options;
  const redisOptions = { ...options, username, password, tls };
  const cluster = new Cluster([{ host, port }], { redisOptions, clusterRetryStrategy: retry });
  return { connection: await ready(cluster, url), prefix };
}

/** Connects or throws. Once connected, it reconnects for as long as it takes, and commands wait for that. */
export async function connect(url: string, log: Log): Promise<RedisLink> {
  const link = await linkTo(url);
  let isLost = false;
  link.connection.on('reconnecting', () => {
    if (!isLost) log.warning(`Lost Redis at ${placeOf(url)}. Waiting for it to come back.`);
    isLost = true;
  });
  link.connection.on('ready', () => {
    log.info('Redis is back.');
    isLost = false;
  });
  return link;
}
