import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Flags } from '../common-flags.js';
import { keepHeapLean } from '../lean-heap.js';
import { hasPipedInput } from './input-source.js';

const { env } = process;

/** Under npm or on the Apify platform, standard input may be a pipe that nobody writes to. */
function isBareStart(): boolean {
  if (process.argv.length > 2) return false;
  return env.npm_lifecycle_event === 'start' || Boolean(env.APIFY_IS_AT_HOME) || !hasPipedInput();
}

/** On the platform, under `apify run`, or with an input where that keeps one. */
function hasActorInput(): boolean {
  if (env.APIFY_IS_AT_HOME || env.APIFY_LOCAL_STORAGE_DIR) return true;
  return existsSync(join(env.CRAWLEE_STORAGE_DIR ?? 'storage', 'key_value_stores/default/INPUT.json'));
}

/** With no arguments, this runs the Actor's input where there is one, and otherwise the demo. */
export async function runEmails(inputs: string[], flags: Flags, signal: AbortSignal): Promise<void> {
  if (!isBareStart()) return (await import('./run-list.js')).runList(inputs, flags, signal);
  if (hasActorInput()) {
    keepHeapLean();
    return (await import('../../actor/run-actor.js')).runActor(signal);
  }
  return (await import('./run-demo.js')).runDemo({}, signal);
}
