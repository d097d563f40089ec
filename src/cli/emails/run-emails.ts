import { hasPipedInput } from './input-source.js';
import type { Flags } from '../common-flags.js';

/** `npm start` alone runs the demo. Under npm, standard input may be a pipe that nobody writes to. */
function isBareStart(): boolean {
  return process.argv.length === 2 && (process.env.npm_lifecycle_event === 'start' || !hasPipedInput());
}

export async function runEmails(inputs: string[], flags: Flags, signal: AbortSignal): Promise<void> {
  if (isBareStart()) return (await import('./run-demo.js')).runDemo({}, signal);
  return (await import('./run-list.js')).runList(inputs, flags, signal);
}
