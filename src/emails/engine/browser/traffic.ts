import { EventEmitter, once } from 'node:events';
import type { Page, Request, Response } from 'playwright';

const BRINGS_CONTENT = ['script', 'xhr', 'fetch'];
const IS_WAITED_FOR = [...BRINGS_CONTENT, 'document', 'stylesheet', 'eventsource'];
/** The page's or the browser's own doing, such as a cancelled request or one that CORS forbids. */
const NO_NETWORK_ERROR = /ERR_(ABORTED|FAILED|BLOCKED_|UNSAFE_|UNKNOWN_URL_SCHEME)|^(?!net::)/;

/** A script, or data that a script asked for, which has not arrived. */
export interface Missing {
  url: string;
  isScript: boolean;
  /** False while it may still come. */
  hasFailed: boolean;
}

/** What a tab's document has asked the network for. */
export class Traffic {
  /** The last URL that the tab itself asked for, and the status that it got. */
  lastRequest: { url: string; status?: number; sent?: Request } = { url: '' };
  /** Grows whenever a request starts or ends. */
  changes = 0;
  private isSettingOff = false;
  private readonly pending = new Set<Request>();
  private readonly failed = new Set<Request>();
  private readonly events = new EventEmitter();

  constructor(private readonly page: Page) {
    page.on('request', (request) => this.onRequest(request));
    page.on('response', (response) => this.onResponse(response));
    page.on('requestfinished', (request) => this.onEnd(request));
    page.on('requestfailed', (request) => {
      const isLost = !NO_NETWORK_ERROR.test(request.failure()?.errorText ?? '');
      if (isLost && this.pending.has(request)) this.failed.add(request);
      this.onEnd(request);
    });
  }

  get isQuiet(): boolean {
    return this.pending.size === 0 && !this.isSettingOff;
  }

  get missing(): Missing[] {
    return [...this.failed, ...this.pending]
      .filter((request) => BRINGS_CONTENT.includes(request.resourceType()))
      .map((request) => ({
        url: request.url(),
        isScript: request.resourceType() === 'script',
        hasFailed: this.failed.has(request),
      }));
  }

  /** The tab is about to ask for another document. Its request is told of only a moment later. */
  expectDocument(url: string): void {
    if (this.lastRequest.url === url && this.lastRequest.sent && this.lastRequest.status === undefined)
      return;
    this.isSettingOff = true;
    this.changes++;
  }

  reset(url: string): void {
    this.lastRequest = { url };
    this.pending.clear();
    this.failed.clear();
  }

  async untilQuiet(mostMs: number): Promise<void> {
    if (this.isQuiet) return;
    await once(this.events, 'quiet', { signal: AbortSignal.timeout(mostMs) }).catch(() => undefined);
  }

  private onRequest(request: Request): void {
    if (!IS_WAITED_FOR.includes(request.resourceType())) return;
    this.pending.add(request);
    this.changes++;
    if (!request.isNavigationRequest() || request.frame() !== this.page.mainFrame()) return;
    this.lastRequest = { url: request.url(), sent: request };
    this.isSettingOff = false;
  }

  private onResponse(response: Response): void {
    const [request, status] = [response.request(), response.status()];
    if (request === this.lastRequest.sent) {
      // The requests of the document that this one replaces may never be heard of again.
      this.reset(request.url());
      this.lastRequest = { url: request.url(), sent: request, status };
      this.isSettingOff = false;
      this.pending.add(request);
    } else if (status >= 400) {
      if ((status >= 500 || status === 429) && this.pending.has(request)) this.failed.add(request);
      // Chromium reports no end for a body that the page never reads.
      this.onEnd(request);
    }
  }

  private onEnd(request: Request): void {
    if (!this.pending.delete(request)) return;
    this.changes++;
    if (this.isQuiet) this.events.emit('quiet');
  }
}
