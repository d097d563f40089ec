import { createReadStream, existsSync } from 'node:fs';
import { join } from 'node:path';
import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import { OUTPUT_FORMATS, outreachRulesSchema, writeJobOutreach } from '../../emails/index.js';
import { jsonBody } from '../guards/body-size.js';
import { listingOf } from '../jobs/listing.js';
import { checked, Refusal } from '../refusal.js';
import type { Service } from '../service.js';
import { attachment } from './attachment.js';
import { addBodyRoute, FILE, jobPath, json, REFUSED } from './route-parts.js';
import { flag } from './schemas.js';

const formatSchema = z.enum(OUTPUT_FORMATS, `give one of ${OUTPUT_FORMATS.join(', ')}`);

const requestSchema = z.strictObject({
  format: formatSchema.default('csv'),
  for: outreachRulesSchema.shape.for.describe("Use this mail tool's column names."),
  allow: outreachRulesSchema.shape.allow.describe('The rules to lift.'),
  prefer_person: flag.describe("Put the named person's own address before the shared inbox."),
  all_addresses: flag.describe('Give each address a row.'),
  only_new: flag.describe('Leave out addresses that an earlier outreach file held.'),
  history: flag.describe('False keeps this file from counting for a later only_new.'),
});

const outreachSchema = z.object({
  rows: z.int(),
  written: z.int().describe('The addresses in the file.'),
  left_out: z.record(z.string(), z.int()).describe('Rows by reason.'),
  file: z
    .string()
    .describe('The path of the list to send. Fetch it soon: the latest 16 are kept, for 30 minutes.'),
  rejects: z.string().describe('The path of the rows that were left out.'),
});

export type Outreach = z.output<typeof outreachSchema>;

const makeOutreach = createRoute({
  method: 'post',
  path: '/v1/jobs/{id}/outreach',
  operationId: 'makeOutreach',
  summary: 'Make the list to send, and the list of rows left out',
  request: { params: jobPath, body: json(requestSchema, 'What goes in.') },
  responses: { 200: json(outreachSchema, 'The counts, and where to fetch the files.'), ...REFUSED },
});

const getFile = createRoute({
  method: 'get',
  path: '/v1/files/{id}/{kind}/{format}',
  operationId: 'getFile',
  summary: 'Fetch a file that was made for outreach',
  request: {
    params: z.object({ id: z.string(), kind: z.enum(['outreach', 'left-out']), format: formatSchema }),
  },
  responses: { 200: { description: 'The file.', content: { 'application/octet-stream': FILE } }, ...REFUSED },
});

export function addOutreachRoutes(api: OpenAPIHono, { folders, downloads, options }: Service): void {
  addBodyRoute(api, makeOutreach, async (c) => {
    const { prefer_person, all_addresses, only_new, ...given } = checked(
      requestSchema,
      await jsonBody(c.req.raw),
    );
    const rules = { ...given, preferPerson: prefer_person, allAddresses: all_addresses, onlyNew: only_new };
    const { storageDir } = options;
    const listing = await listingOf(folders, c.req.param('id') ?? '');
    const made = await downloads.add(listing.state.title, async (folder, id): Promise<Outreach> => {
      const [out, rejects] = [
        join(folder, `outreach.${given.format}`),
        join(folder, `left-out.${given.format}`),
      ];
      const { rows, written, leftOut } = await folders.reading(listing, (job) =>
        writeJobOutreach(job, { ...rules, out, rejects, storageDir, signal: c.req.raw.signal }),
      );
      const pathOf = (kind: string): string => `/v1/files/${id}/${kind}/${given.format}`;
      return { rows, written, left_out: leftOut, file: pathOf('outreach'), rejects: pathOf('left-out') };
    });
    return c.json(made);
  });

  api.openapi(getFile, (c) => {
    const { id, kind, format } = c.req.valid('param');
    const { title, folder } = downloads.find(id);
    const path = join(folder, `${kind}.${format}`);
    if (existsSync(path)) return attachment(createReadStream(path), title, kind, format);
    throw new Refusal('not_found', `The file was not made as ${format}.`, 'Use the path as it was given.');
  });
}
