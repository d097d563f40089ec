import { createRoute, type OpenAPIHono } from '@hono/zod-openapi';
import type { Searches } from '../searches.js';
import { json, REFUSED } from './route-parts.js';
import { lookUpSchema, resultSchema } from './schemas.js';

const route = createRoute({
  method: 'get',
  path: '/v1/lookup',
  operationId: 'lookUp',
  summary: "Find one business's contacts, ahead of running jobs",
  request: { query: lookUpSchema },
  responses: { 200: json(resultSchema, 'The result. A site that failed is a result too.'), ...REFUSED },
});

export function addLookUpRoute(api: OpenAPIHono, searches: Searches): void {
  api.openapi(route, async (c) => c.json(await searches.lookUp(c.req.valid('query'), c.req.raw.signal), 200));
}
