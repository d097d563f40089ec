import { randomUUID } from 'node:crypto';
import type { CDPSession } from 'playwright';
import { z } from 'zod';
import { unlessAborted } from '../../../shared/unless-aborted.js';
import { LARGEST_PAGE_BYTES } from '../http/download.js';
import { installPageClock } from './in-page/page-clock.js';
import { serialise } from './in-page/serialise.js';
import { createWatcher, type Step, type Watcher } from './in-page/watcher.js';

/** The event by which the watcher moves a page's clock. No page can guess its name. */
const CHANNEL = JSON.stringify(randomUUID());

export const PAGE_CLOCK_SCRIPT = `(${installPageClock.toString()})(${CHANNEL})`;
const WATCHER_SCRIPT = `(${createWatcher.toString()})(${CHANNEL}, ${LARGEST_PAGE_BYTES}, ${serialise.toString()})`;

const stepSchema = z.object({
  skippedMs: z.number(),
  isParsed: z.boolean(),
  isAtRest: z.boolean(),
  html: z.string().optional(),
});

/** This side of the watcher in one document. Its calls throw once the document has given way to another. */
export class DocumentWatch {
  private constructor(
    private readonly devtools: CDPSession,
    private readonly objectId: string | undefined,
    private readonly ending: AbortSignal,
  ) {}

  /** In a world of its own, where the page's scripts cannot redefine what it calls. */
  static async start(devtools: CDPSession, frameId: string, ending: AbortSignal): Promise<DocumentWatch> {
    const world = await devtools.send('Page.createIsolatedWorld', { frameId, worldName: 'leadsieve' });
    const { result } = await devtools.send('Runtime.evaluate', {
      expression: WATCHER_SCRIPT,
      contextId: world.executionContextId,
    });
    return new DocumentWatch(devtools, result.objectId, ending);
  }

  async step(skipMs: number, horizonMs: number): Promise<Step> {
    return stepSchema.parse(await this.call('step', skipMs, horizonMs));
  }

  async look(): Promise<Step> {
    return stepSchema.parse(await this.call('look'));
  }

  async html(): Promise<string> {
    return z.string().parse(await this.call('html'));
  }

  private async call(method: keyof Watcher, ...args: number[]): Promise<unknown> {
    const call = this.devtools.send('Runtime.callFunctionOn', {
      objectId: this.objectId,
      functionDeclaration: `function (...args) { return this.${method}(...args) }`,
      arguments: args.map((value) => ({ value })),
      awaitPromise: true,
      returnByValue: true,
    });
    return (await unlessAborted(call, this.ending)).result.value;
  }
}
