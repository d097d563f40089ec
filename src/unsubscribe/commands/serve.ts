import { once } from 'node:events';
import type { z } from 'zod';
import { startDashboard } from '../dashboard/server.js';
import type { serveOptions } from './options.js';
import { print, withRuntime } from './set-up.js';

export function serve(options: z.output<typeof serveOptions>, signal: AbortSignal): Promise<void> {
  return withRuntime(options, async (runtime) => {
    const dashboard = await startDashboard(runtime, options);
    print(`The dashboard is at ${dashboard.url}`);
    if (!signal.aborted) await once(signal, 'abort');
    await dashboard.close();
  });
}
