import { Readable } from 'node:stream';
import type { OpenAPIHono } from '@hono/zod-openapi';
import { z } from 'zod';
import { BUSINESSES, openTable } from '../../emails/index.js';
import { submitUpload } from '../api/job-intake.js';
import { jobOptionsSchema, tableOptionsSchema } from '../api/schemas.js';
import { bodyChunks, jsonBody } from '../guards/body-size.js';
import { saveUpload } from '../jobs/uploads.js';
import { LIMITS } from '../limits.js';
import { checked } from '../refusal.js';
import type { Service } from '../service.js';
import { framePage } from './frame.js';
import { previewOf } from './preview.js';
import { screenAt } from './screens.js';

const word = z.string().max(200).default('');
const tableQuerySchema = z.object({
  q: word,
  show: word,
  grade: word,
  warning: word,
  page: z.coerce.number().int().min(1).default(1),
});

/** The screens, and under /app the calls that only they make. These are no part of the API, and may change. */
export function addAppRoutes(app: OpenAPIHono, service: Service): void {
  const { uploads, intake, jobs, tables } = service;

  app.post('/app/uploads', (c) =>
    intake.run(async () => {
      const id = await saveUpload(
        uploads,
        c.req.query('name') || 'The list',
        bodyChunks(c.req.raw, LIMITS.fileBytes),
      );
      // A file that cannot be read is refused on the screen where another can be chosen.
      await previewOf(service, id, {});
      return c.json({ id }, 201);
    }),
  );

  app.get('/app/uploads/:id', async (c) =>
    c.json(await previewOf(service, c.req.param('id'), checked(tableOptionsSchema, c.req.query()))),
  );

  app.post('/app/uploads/:id/job', async (c) => {
    const options = checked(jobOptionsSchema, await jsonBody(c.req.raw));
    return c.json(await submitUpload(service, c.req.param('id'), options), 202);
  });

  app.post('/app/sample', async (c) => {
    const list = JSON.stringify(BUSINESSES.map(({ name, website }) => ({ name, website })));
    const table = await openTable({ stream: Readable.from([list]), name: 'sample' });
    return c.json(
      await jobs.submit({ table, title: 'Sample list', options: { profile: true }, isSample: true }),
      202,
    );
  });

  app.get('/app/jobs/:id/rows', async (c) => {
    const query = checked(tableQuerySchema, c.req.query());
    return c.json(await tables.use(c.req.param('id'), (table) => table.page(query)));
  });

  app.get('*', (c, next) => {
    const screen = screenAt(c.req.path);
    return screen ? c.html(framePage(screen.name)) : next();
  });
}
