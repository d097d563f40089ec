import { Readable } from 'node:stream';
import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import { readSuppressionList } from '../../emails/index.js';
import { formBody, isForm, wholeBody } from '../guards/body-size.js';
import { Refusal } from '../refusal.js';
import type { Service } from '../service.js';
import { addBodyRoute, FILE, json, REFUSED } from './route-parts.js';

const path = '/v1/do-not-contact';

const listEntries = createRoute({
  method: 'get',
  path,
  operationId: 'listDoNotContact',
  summary: 'The addresses and domains that every result leaves out',
  responses: { 200: json(z.object({ entries: z.array(z.string()) }), 'The whole list.'), ...REFUSED },
});

const addEntries = createRoute({
  method: 'post',
  path,
  operationId: 'addDoNotContact',
  summary: 'Add the addresses and domains in a text or a file',
  request: {
    body: {
      required: true,
      content: {
        'text/plain': { schema: z.string() },
        'multipart/form-data': { schema: z.object({ file: FILE.schema }) },
        'application/octet-stream': FILE,
      },
    },
  },
  responses: {
    200: json(
      z.object({ added: z.int(), notes: z.array(z.string()) }),
      'How many were new, and what was passed over.',
    ),
    ...REFUSED,
  },
});

const removeEntry = createRoute({
  method: 'delete',
  path,
  operationId: 'removeDoNotContact',
  summary: 'Take an address or a domain off the list',
  request: { query: z.strictObject({ entry: z.string('give an address or a domain') }) },
  responses: { 204: { description: 'Done.' }, ...REFUSED },
});

export function addDoNotContactRoutes(api: OpenAPIHono, { doNotContact, intake }: Service): void {
  api.openapi(listEntries, async (c) => c.json({ entries: await doNotContact.entries() }, 200));

  addBodyRoute(api, addEntries, (c) =>
    intake.run(async () => {
      const { raw } = c.req;
      const stream = Readable.from([isForm(raw) ? (await formBody(raw)).bytes : await wholeBody(raw)]);
      const { entries, notes } = await readSuppressionList({ stream, name: 'the list' });
      if (entries.length === 0)
        throw new Refusal('bad_request', 'The list holds no address or domain.', 'Give one to a line.');
      return c.json({ added: (await doNotContact.add(entries)).length, notes });
    }),
  );

  api.openapi(removeEntry, async (c) => {
    const { entry } = c.req.valid('query');
    if ((await doNotContact.remove([entry])).length > 0) return c.body(null, 204);
    throw new Refusal('not_found', `"${entry}" is not on the list.`, `GET ${path} gives its entries.`);
  });
}
