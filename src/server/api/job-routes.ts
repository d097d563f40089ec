import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import { REVIEW_ACTIONS } from '../../emails/index.js';
import { jsonBody } from '../guards/body-size.js';
import { checked } from '../refusal.js';
import type { Service } from '../service.js';
import { submitRequest } from './job-intake.js';
import { addBodyRoute, FILE, jobPath, json, REFUSED } from './route-parts.js';
import { jobOptionsSchema, jobStatusSchema, jsonJobSchema } from './schemas.js';

const STATUS = { 200: json(jobStatusSchema, 'The job as it is now.'), ...REFUSED };
const DONE = { 204: { description: 'Done.' }, ...REFUSED };

const createJob = createRoute({
  method: 'post',
  path: '/v1/jobs',
  operationId: 'createJob',
  summary: 'Start a list',
  description: 'A list that was sent before is the same job, and keeps what it has found.',
  request: {
    query: jobOptionsSchema,
    body: {
      required: true,
      content: {
        'application/json': { schema: jsonJobSchema },
        'multipart/form-data': { schema: jobOptionsSchema.extend({ file: FILE.schema }) },
        'application/octet-stream': FILE,
      },
    },
  },
  responses: {
    202: json(jobStatusSchema.extend({ webhook_secret: z.string().optional() }), 'The job is stored.'),
    ...REFUSED,
  },
});

const reviewSchema = z.strictObject({
  action: z.enum(REVIEW_ACTIONS, `give one of ${REVIEW_ACTIONS.join(', ')}`),
  row: z.int('give a row number').min(1).describe('From 1, without the header.'),
  email: z.string('give an address').max(320),
});

const reviewRow = createRoute({
  method: 'post',
  path: '/v1/jobs/{id}/reviews',
  operationId: 'reviewRow',
  summary: "Choose one of a row's addresses, reject one, or restore one",
  request: { params: jobPath, body: { required: true, ...json(reviewSchema, 'The choice.') } },
  responses: DONE,
});

export function addJobRoutes(api: OpenAPIHono, service: Service): void {
  const { jobs, tables, intake } = service;
  const request = { params: jobPath };

  addBodyRoute(api, createJob, async (c) => {
    const accepted = await intake.run(() => submitRequest(service, c.req.raw, c.req.query()));
    return c.json(accepted, 202, { location: `/v1/jobs/${accepted.id}` });
  });

  const listed = json(z.object({ jobs: z.array(jobStatusSchema) }), 'The latest first.');
  api.openapi(
    {
      method: 'get',
      path: '/v1/jobs',
      operationId: 'listJobs',
      summary: 'List the jobs',
      responses: { 200: listed, ...REFUSED },
    },
    async (c) => c.json({ jobs: await jobs.list() }, 200),
  );

  api.openapi(
    {
      method: 'get',
      path: '/v1/jobs/{id}',
      operationId: 'getJob',
      summary: "A job's state and counts",
      request,
      responses: STATUS,
    },
    async (c) => c.json(await jobs.status(c.req.valid('param').id), 200),
  );

  const controls = [
    ['pause', 'Pause a job', (id: string) => jobs.pause(id)],
    ['resume', 'Resume a job', (id: string) => jobs.resume(id)],
    ['retry', "Search a job's failed sites again", (id: string) => jobs.resume(id, { retryErrors: true })],
  ] as const;
  for (const [name, summary, control] of controls) {
    api.openapi(
      {
        method: 'post',
        path: `/v1/jobs/{id}/${name}`,
        operationId: `${name}Job`,
        summary,
        request,
        responses: STATUS,
      },
      async (c) => {
        const { id } = c.req.valid('param');
        await control(id);
        return c.json(await jobs.status(id), 200);
      },
    );
  }

  api.openapi(
    {
      method: 'delete',
      path: '/v1/jobs/{id}',
      operationId: 'deleteJob',
      summary: 'Stop a job and delete it',
      request,
      responses: DONE,
    },
    async (c) => {
      await jobs.remove(c.req.valid('param').id);
      return c.body(null, 204);
    },
  );

  addBodyRoute(api, reviewRow, async (c) => {
    const { action, row, email } = checked(reviewSchema, await jsonBody(c.req.raw));
    await tables.use(c.req.param('id') ?? '', (table) => table.review(action, row - 1, email));
    return c.body(null, 204);
  });
}
