import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import type { z } from 'zod';
import { openTable, type Table } from '../../emails/index.js';
import { bodyChunks, jsonBody, wholeBody } from '../guards/body-size.js';
import { readUpload, saveUpload } from '../jobs/uploads.js';
import { LIMITS } from '../limits.js';
import { checked, Refusal } from '../refusal.js';
import type { Service } from '../service.js';
import { type JobOptions, jobOptionsSchema, type JobStatus, jsonJobSchema } from './schemas.js';

type Accepted = JobStatus & { webhook_secret?: string };

const HOW_TO_SEND = 'Send a file, {"websites": […]} or {"rows": [{…}]}.';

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
  if (!rows === !websites)
    throw new Refusal('bad_request', 'The request must have either "rows" or "websites".', HOW_TO_SEND);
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

async function submitForm(service: Service, request: Request, query: object): Promise<Accepted> {
  const form = await (await wholeBody(request)).formData().catch(() => new FormData());
  const files: File[] = [];
  const given = new Map(Object.entries(query));
  form.forEach((value, name) => (typeof value === 'string' ? given.set(name, value) : files.push(value)));
  const [file, second] = files;
  if (!file || second) {
    const cause = `The form has ${files.length} files that could be read, and must have one.`;
    throw new Refusal('bad_request', cause, 'Send it as in: curl -F file=@leads.csv');
  }
  const chunks = Readable.from([Buffer.from(await file.arrayBuffer())]);
  return submitFile(service, file.name || 'The uploaded file', chunks, Object.fromEntries(given));
}

/** Starts the job that a request holds: as JSON, as a form with a file, or as a file that is the whole body. */
export async function submitRequest(service: Service, request: Request, query: object): Promise<Accepted> {
  service.jobs.checkRoom();
  const type = request.headers.get('content-type') ?? '';
  if (/^multipart\/form-data/i.test(type)) return submitForm(service, request, query);
  if (!/^application\/json\s*(?:;|$)/i.test(type))
    return submitFile(service, 'The uploaded file', bodyChunks(request, LIMITS.fileBytes), query);
  const body = await jsonBody(request);
  const given = Array.isArray(body) ? { [typeof body[0] === 'string' ? 'websites' : 'rows']: body } : body;
  return submitList(service, checked(jsonJobSchema, { ...query, ...(typeof given === 'object' && given) }));
}
