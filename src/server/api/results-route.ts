import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { PassThrough, type Readable, Writable } from 'node:stream';
import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import { type JobListing, OUTPUT_FORMATS, type OutputFormat, writeJob } from '../../emails/index.js';
import { unlessAborted } from '../../shared/unless-aborted.js';
import { listingOf } from '../jobs/listing.js';
import type { Service } from '../service.js';
import { attachment, MEDIA_TYPES } from './attachment.js';
import { FILE, jobPath, REFUSED } from './route-parts.js';

const FORMATS = [...OUTPUT_FORMATS, 'html'] as const;

const route = createRoute({
  method: 'get',
  path: '/v1/jobs/{id}/results',
  operationId: 'getResults',
  summary: 'Every row with its result so far',
  request: {
    params: jobPath,
    query: z.strictObject({ format: z.enum(FORMATS, `give one of ${FORMATS.join(', ')}`).default('jsonl') }),
  },
  responses: {
    200: {
      description: "The rows in the list's order, or for html the report.",
      content: Object.fromEntries(Object.values(MEDIA_TYPES).map((type) => [type, FILE])),
    },
    ...REFUSED,
  },
});

/** A failure before the first byte is a JSON error. A later one breaks the connection, so that no cut file looks whole. */
async function rowStream(
  { folders, options }: Service,
  listing: JobListing,
  format: OutputFormat,
  signal: AbortSignal,
): Promise<Readable> {
  const stream = new PassThrough({ signal }).on('error', () => undefined);
  const destination = { out: 'the download', stream, format, dnsServer: options.dnsServer, signal };
  folders
    // A write that waits for a reader who has left never ends.
    .reading(listing, (job) => unlessAborted(writeJob(job, destination), signal))
    .then(
      () => stream.end(),
      (error: Error) => stream.destroy(error),
    );
  await once(stream, 'readable');
  return stream;
}

/** The report is written beside an output, which nobody wants here. */
function reportStream(
  { folders, downloads, options }: Service,
  listing: JobListing,
  signal: AbortSignal,
): Promise<Readable> {
  return downloads.add(listing.state.title, async (folder) => {
    const [report, stream] = [
      join(folder, 'report.html'),
      new Writable({ write: (_chunk, _encoding, done) => done() }),
    ];
    const destination = { out: 'nowhere.csv', stream, report, dnsServer: options.dnsServer, signal };
    await folders.reading(listing, (job) => writeJob(job, destination));
    return createReadStream(report);
  });
}

export function addResultsRoute(api: OpenAPIHono, service: Service): void {
  api.openapi(route, async (c) => {
    const [{ format }, { signal }] = [c.req.valid('query'), c.req.raw];
    const listing = await listingOf(service.folders, c.req.valid('param').id);
    const content =
      format === 'html'
        ? reportStream(service, listing, signal)
        : rowStream(service, listing, format, signal);
    return attachment(await content, listing.state.title, format === 'html' ? 'report' : 'emails', format);
  });
}
