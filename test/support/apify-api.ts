import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { validateInputUsingValidator } from '@apify/input_schema';
import { Ajv } from 'ajv';
import { vi } from 'vitest';
import { type WebSocket, WebSocketServer } from 'ws';
import {
  type ApiReply,
  type ApiRequest,
  ApiStorages,
  data,
  NOT_FOUND,
  refusal,
} from './apify-api-storages.js';
import { startCli, tempFolder } from './cli.js';

const TOKEN = 'stand-in-token';
const form = JSON.parse(readFileSync(new URL('../../INPUT_SCHEMA.json', import.meta.url), 'utf8'));
const fitsForm = new Ajv({ strict: false }).compile(form);

export interface Run {
  id: string;
  status: string;
  /** Every status message, in order. */
  messages: string[];
  log: string;
  starts: number;
  startedAt: Date;
  memoryMbytes: number;
  container?: ChildProcess;
  events?: WebSocket;
}

/** Waits as long as a busy machine may need. */
export const until = (condition: () => unknown) =>
  vi.waitUntil(condition, { timeout: 100_000, interval: 20 });

/** A stand-in for the Apify platform on loopback. Each start of a run is the built Actor on an empty disk. */
export class ApifyApi extends ApiStorages {
  readonly runs: Run[] = [];
  /** When each request came, in milliseconds, by the storage or run that it was for. */
  readonly requestTimes = new Map<string, number[]>();
  /** `lose_answer` carries a request out and then breaks the connection. */
  fault: (request: ApiRequest) => 'rate_limit' | 'forbid' | 'lose_answer' | undefined = () => undefined;
  env: Record<string, string> = {};
  startContainer = (env: Record<string, string>): ChildProcess => startCli([], { env }).child;

  private readonly server = createServer((request, response) => {
    this.serve(request, response).catch(() => response.destroy());
  });

  static async start() {
    const api = new ApifyApi();
    new WebSocketServer({ server: api.server }).on('connection', (socket, { url }) => {
      api.runs.find(({ id }) => url === `/${id}`)!.events = socket.on('error', () => undefined);
    });
    await once(api.server.listen(0, '127.0.0.1'), 'listening');
    return api;
  }

  get url() {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** A run's default dataset and store have the run's own id. */
  startRun(input: unknown, memoryMbytes = 4096) {
    const id = `run${this.runs.length}`;
    const run: Run = {
      id,
      status: 'READY',
      messages: [],
      log: '',
      starts: 0,
      startedAt: new Date(),
      memoryMbytes,
    };
    this.runs.push(run);
    this.datasets.set(id, []);
    this.stores.set(id, new Map());
    this.setInput(run, input);
    this.boot(run);
    return run;
  }

  setInput({ id }: Run, input: unknown) {
    this.stores
      .get(id)!
      .set('INPUT', { contentType: 'application/json', body: Buffer.from(JSON.stringify(input)) });
  }

  items({ id }: Run) {
    return this.datasets.get(id)!;
  }

  async ended(run: Run) {
    await until(() => !run.container);
    return run.status;
  }

  /** Starts the run's process anew, as a reboot and a resurrection do. */
  boot(run: Run) {
    run.container?.kill('SIGKILL');
    const container = this.startContainer({
      APIFY_IS_AT_HOME: '1',
      APIFY_API_BASE_URL: this.url,
      APIFY_API_PUBLIC_BASE_URL: this.url,
      APIFY_TOKEN: TOKEN,
      ACTOR_RUN_ID: run.id,
      ACTOR_DEFAULT_DATASET_ID: run.id,
      ACTOR_DEFAULT_KEY_VALUE_STORE_ID: run.id,
      ACTOR_MEMORY_MBYTES: String(run.memoryMbytes),
      ACTOR_EVENTS_WEBSOCKET_URL: `${this.url.replace('http', 'ws')}/${run.id}`,
      TMPDIR: tempFolder(),
      ...this.env,
    });
    Object.assign(run, { container, status: 'RUNNING', starts: run.starts + 1 });
    for (const stream of [container.stdout, container.stderr])
      stream!.on('data', (text) => (run.log += text));
    container.on('close', (code) => {
      if (run.container !== container) return;
      run.container = undefined;
      run.status = run.status === 'ABORTING' ? 'ABORTED' : code === 0 ? 'SUCCEEDED' : 'FAILED';
    });
  }

  migrate(run: Run) {
    run.events!.send(JSON.stringify({ name: 'migrating', data: { timeRemainingSecs: 30 } }));
  }

  abort(run: Run, gracefully: boolean) {
    if (!run.container) return;
    run.status = 'ABORTING';
    if (gracefully) run.events!.send(JSON.stringify({ name: 'aborting' }));
    else run.container.kill('SIGKILL');
  }

  async close() {
    this.server.closeAllConnections();
    this.server.close();
    for (const run of this.runs) this.abort(run, false);
    await Promise.all(this.runs.map((run) => this.ended(run)));
  }

  private async serve(incoming: IncomingMessage, response: ServerResponse) {
    const { pathname, searchParams: query } = new URL(incoming.url!, this.url);
    const {
      'content-encoding': encoding,
      'content-type': contentType = '',
      authorization,
    } = incoming.headers;
    const raw = await buffer(incoming);
    const body = encoding === 'br' ? brotliDecompressSync(raw) : encoding ? gunzipSync(raw) : raw;
    const request = {
      method: incoming.method!,
      path: pathname.split('/').slice(2),
      query,
      contentType,
      body,
    };
    const target = request.path.slice(0, 2).join('/');
    this.requestTimes.set(target, [...(this.requestTimes.get(target) ?? []), performance.now()]);

    const fault = this.fault(request);
    let reply = refusal(429, 'rate-limit-exceeded');
    if (authorization !== `Bearer ${TOKEN}`) reply = refusal(401, 'token-not-valid');
    else if (fault === 'forbid') reply = refusal(403, 'insufficient-permissions');
    else if (fault !== 'rate_limit') reply = this.answer(request);
    if (fault === 'lose_answer') response.destroy();
    else response.writeHead(reply.status ?? 200, reply.headers).end(reply.body);
  }

  private answer(request: ApiRequest): ApiReply {
    const { method, path, query, body } = request;
    const [kind, id, action] = path;
    if (kind === 'datasets') return this.answerDataset(request);
    if (kind === 'key-value-stores') return this.answerStore(request);
    if (action === 'runs' && method === 'POST') {
      const input = JSON.parse(body.toString());
      if (validateInputUsingValidator(fitsForm, form, input).length > 0) return refusal(400, 'invalid-input');
      return data(describe(this.startRun(input, Number(query.get('memory')))));
    }
    if (action === 'runs') {
      const items = this.runs
        .toReversed()
        .slice(Number(query.get('offset')))
        .map(describe);
      return data({ items, total: this.runs.length, offset: 0, count: items.length });
    }

    const run = this.runs.find((candidate) => candidate.id === id);
    if (kind !== 'actor-runs' || !run) return NOT_FOUND;
    if (method === 'PUT') run.messages.push(JSON.parse(body.toString()).statusMessage);
    if (action === 'resurrect' && run.container) return refusal(400, 'run-not-finished');
    if (action === 'reboot' || action === 'resurrect') this.boot(run);
    if (action === 'abort') this.abort(run, query.get('gracefully') === '1');
    return data(describe(run));
  }
}

function describe({ id, status, messages, startedAt, memoryMbytes }: Run) {
  return {
    id,
    actId: 'leadsieve',
    status,
    statusMessage: messages.at(-1),
    startedAt,
    buildNumber: '0.1.1',
    options: { build: 'latest', memoryMbytes, timeoutSecs: 3600 },
    defaultDatasetId: id,
    defaultKeyValueStoreId: id,
  };
}
