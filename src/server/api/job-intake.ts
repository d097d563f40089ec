import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import type { z } from 'zod';
import { openTable, type Table } from '../../emails/index.js';
import { bodyChunks, formBody, isForm, jsonBody, wholeBody } from '../guards/body-size.js';
import { exactJson } from '../guards/exact-json.js';
import { readUpload, saveUpload } from '../jobs/uploads.js';
import { LIMITS } from '../limits.js';
import { checked, Refusal } from '../refusal.js';
import type { Service } from '../service.js';
import { type JobOptions, jobOptionsSchema, type JobStatus, jsonJobSchema } from './schemas.js';

type Accepted = JobStatus & { webhook_secret?: string };

const UNNAMED = 'The uploaded file';
/** What curl, fetch and Apps Script call a body when they are not told its type. */
const DEFAULT_TYPE = /^(?:application\/x-www-form-urlencoded|text\/plain|$)/i;

const noList = (): Refusal =>
  new Refusal(
    'bad_request',
    'The request must have either "rows" or "websites".',
    'Send {"websites": […]} or {"rows": [{…}]}. Send any other JSON as a file, with the type application/octet-stream.',
  );

async function submit(
  { jobs }: Service,
  table: Table,
  title: string,
  options: JobOptions,
): Promise<Accepted> {
  const { webhook: url, webhook_secret: secret = randomBytes(24).toString('hex') } = options;
  const webhook = url === undefined ? undefined : { url, secret };
  const status = await jobs.submit({ table, title: options.title || title, options, webhook });
  return webhook && !options.webhook_secret ? { ...status, webhook_secret: secret } : status;
}

export function submitUpload(service: Service, id: string, options: JobOptions): Promise<Accepted> {
  return readUpload(service.uploads, id, options, (table, name) => submit(service, table, name, options));
}

export async function submitList(
  service: Service,
  { rows, websites, ...options }: z.output<typeof jsonJobSchema>,
): Promise<Accepted> {
  if (!rows === !websites) throw noList();
  const source = websites
    ? { sites: websites.map((website) => website ?? '') }
    : { stream: Readable.from([JSON.stringify(rows)]), name: '"rows"' };
  return submit(service, await openTable(source, options), 'List from the API', options);
}

async function submitFile(
  service: Service,
  name: string,
  chunks: AsyncIterable<Uint8Array>,
  given: object,
): Promise<Accepted> {
  const options = checked(jobOptionsSchema, given);
  const id = await saveUpload(service.uploads, name, chunks);
  return submitUpload(service, id, options).finally(() => service.uploads.remove(id));
}

const hasList = (body: unknown): body is object =>
  typeof body === 'object' && body !== null && ('rows' in body || 'websites' in body);

function submitJson(service: Service, body: unknown, query: object): Promise<Accepted> {
  const given = Array.isArray(body) ? { [typeof body[0] === 'string' ? 'websites' : 'rows']: body } : body;
  if (!hasList(given)) throw noList();
  return submitList(service, checked(jsonJobSchema, { ...query, ...given }));
}

/** Starts the job that a request holds: as JSON, as a form with a file, or as a file that is the whole body. */
export async function submitRequest(service: Service, request: Request, query: object): Promise<Accepted> {
  service.jobs.checkRoom();
  const type = request.headers.get('content-type') ?? '';
  if (/^application\/json\s*(?:;|$)/i.test(type)) return submitJson(service, await jsonBody(request), query);
  if (isForm(request)) {
    const { name, bytes, fields } = await formBody(request);
    return submitFile(service, name || UNNAMED, Readable.from([bytes]), { ...query, ...fields });
  }
  const size = Number(request.headers.get('content-length') ?? Infinity);
  if (!DEFAULT_TYPE.test(type) || size > LIMITS.bodyBytes)
    return submitFile(service, UNNAMED, bodyChunks(request, LIMITS.fileBytes), query);
  // To read JSON that lacks its type as a file would drop its options unnoticed.
  const bytes = await wholeBody(request);
  const body = /^\s*\{/.test(bytes.toString('utf8', 0, 100)) && (await exactJson(bytes.toString()));
  return hasList(body)
    ? submitJson(service, body, query)
    : submitFile(service, UNNAMED, Readable.from([bytes]), query);
}
