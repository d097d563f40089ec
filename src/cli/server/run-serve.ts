import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { isLoopback } from '../../server/guards/own-callers.js';
import { serveOptionsSchema } from '../../server/options.js';
import { startServer } from '../../server/server.js';
import { createLog } from '../../shared/log.js';
import { parseOptions } from '../../shared/parse-options.js';
import type { Flags } from '../common-flags.js';
import { keepHeapLean } from '../lean-heap.js';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer.exe' };

/** Where there is no desktop this does nothing, and the printed address serves. */
function openInBrowser(url: string): void {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  const opener = OPENERS[process.platform] ?? ((DISPLAY || WAYLAND_DISPLAY) && 'xdg-open');
  if (opener)
    spawn(opener, [url], { stdio: 'ignore', detached: true })
      .on('error', () => undefined)
      .unref();
}

/** `leadsieve serve`: runs until it is stopped. */
export async function runServe(flags: Flags, signal: AbortSignal): Promise<void> {
  const options = parseOptions(serveOptionsSchema, {
    token: process.env.LEADSIEVE_TOKEN || undefined,
    ...flags,
  });
  keepHeapLean();
  const log = createLog(options.logLevel ?? 'warning');
  const server = await startServer(options, log);
  console.log(
    `leadsieve is running at ${server.url}\nKeep this window open. Ctrl-C stops it, and its lists go on at the next start.`,
  );
  if (!isLoopback(options.host))
    log.warning('The token travels as plain text. Put HTTPS in front of this server.');
  // Under a service manager or a script, nobody is there to look.
  if (options.open && process.stdout.isTTY) openInBrowser(server.url);
  if (!signal.aborted) await once(signal, 'abort');
  await server.close();
}
