import { Actor, type ActorRun, type KeyValueStore } from 'apify';
import { z } from 'zod';
import { searchOptionsSchema } from '../../emails/index.js';
import { clientWithoutRetries, retryCarefully } from '../careful-retry.js';
import type { Input } from '../input.js';
import { STATE_KEYS } from '../store-keys.js';

const CLOCK_SLACK_MS = 60_000;

/** Written before a start and again after it. Without a run id, the start may or may not have happened. */
const noteSchema = z.object({ askedAt: z.number(), runId: z.string().optional() }).nullable();
const childInputSchema = z.object({ parentRunId: z.string(), shardIndex: z.number() });

export interface Parent {
  run: ActorRun;
  store: KeyValueStore;
  input: Input;
}

function childInput({ run, store, input }: Parent, shardIndex: number): Partial<Input> {
  const { proxyConfiguration, concurrency, browserConcurrency, dnsServer, logLevel, memoryStore, maxAge } =
    input;
  return {
    ...searchOptionsSchema.parse(input),
    ...{ proxyConfiguration, concurrency, browserConcurrency, dnsServer, logLevel, memoryStore, maxAge },
    ...{ parentRunId: run.id, parentStoreId: store.id, shardIndex },
  };
}

/** Looks among the Actor's latest runs for a child whose start was never confirmed. */
async function findChild({ run: parent }: Parent, index: number, since: number): Promise<string | undefined> {
  const client = Actor.apifyClient;
  for await (const run of client.actor(parent.actId).runs().list({ desc: true })) {
    if (run.startedAt.getTime() < since - CLOCK_SLACK_MS) break;
    const record = await client.keyValueStore(run.defaultKeyValueStoreId).getRecord('INPUT');
    const input = childInputSchema.safeParse(record?.value).data;
    if (input?.parentRunId === parent.id && input.shardIndex === index) return run.id;
  }
  return undefined;
}

/** The id of a shard's run. However often the parent restarts, the child is started once. */
export async function childRunId(parent: Parent, index: number): Promise<string> {
  const { store, run } = parent;
  const key = STATE_KEYS.shardRun(index);
  const note = noteSchema.parse(await store.getValue(key));
  if (note?.runId) return note.runId;
  const askedAt = note?.askedAt ?? Date.now();
  await store.setValue(key, { askedAt });

  const actor = clientWithoutRetries().actor(run.actId);
  const { memoryMbytes: memory, timeoutSecs: timeout } = run.options;
  const runId = await retryCarefully(async (isRepeat) => {
    const found = note || isRepeat ? await findChild(parent, index, askedAt) : undefined;
    return (
      found ?? (await actor.start(childInput(parent, index), { build: run.buildNumber, memory, timeout })).id
    );
  });
  await store.setValue(key, { askedAt, runId });
  return runId;
}
