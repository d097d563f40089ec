import { once } from 'node:events';
import type { z } from 'zod';
import { createLog } from '../../shared/log.js';
import { startDemo } from '../demo/demo.js';
import type { demoOptions } from './options.js';
import { checkBrowserPath, print } from './set-up.js';

export async function demo(options: z.output<typeof demoOptions>, signal: AbortSignal): Promise<void> {
  checkBrowserPath(options.browserPath);
  print('Scanning an invented mailbox. Its senders run on this machine, and nothing leaves it.');
  const running = await startDemo({ ...options, log: createLog(options.logLevel), signal });
  print(
    `\nThe dashboard is at ${running.url}\n  Email:    ${running.email}\n  Password: ${running.password}`,
  );
  print(`The mailbox's files are in ${running.mailDir}. Ctrl-C stops the demo and removes them.`);
  print('\nFor your own mail:\n\n  leadsieve unsubscribe add you@example.com');
  if (!signal.aborted) await once(signal, 'abort');
  await running.close();
}
