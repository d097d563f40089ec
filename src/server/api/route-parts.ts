import { OpenAPIHono, type RouteConfig, z } from '@hono/zod-openapi';
import type { Log } from '@apify/log';
import type { Handler } from 'hono';
import { Refusal, refusalOf, refusalOfIssues } from '../refusal.js';
import { errorSchema } from './schemas.js';

type Content<Schema> = { description: string; content: { 'application/json': { schema: Schema } } };

export const json = <Schema extends z.ZodType>(schema: Schema, description: string): Content<Schema> => ({
  description,
  content: { 'application/json': { schema } },
});

export const REFUSED = { default: json(errorSchema, 'The cause and the fix.') };
export const FILE = { schema: z.string().openapi({ format: 'binary' }) };
export const jobPath = z.object({ id: z.string() });

/** An app whose every error is JSON with a cause and a fix. */
export function createApi(log: Log): OpenAPIHono {
  const api = new OpenAPIHono({
    defaultHook: (result) => {
      if (!result.success) throw refusalOfIssues(result.error);
    },
  });
  api.notFound(({ req }) => {
    throw new Refusal(
      'not_found',
      `There is no ${req.method} ${req.path}.`,
      '/openapi.json lists the routes.',
    );
  });
  api.onError((error, c) => {
    const refusal = refusalOf(error);
    const hasCallerLeft = c.req.raw.signal.aborted;
    if (refusal.status >= 500 && !hasCallerLeft)
      log.error(`${c.req.method} ${c.req.path}: ${refusal.message}`);
    if (refusal.code === 'too_many') c.header('retry-after', '1');
    if (refusal.code === 'token_needed') c.header('www-authenticate', 'Bearer');
    if (refusal.code === 'post_only') c.header('allow', 'POST');
    return c.json({ error: refusal }, refusal.status);
  });
  return api;
}

/** For a route that reads its own body, under the size limits. The library's check would read all of it first. */
export function addBodyRoute(api: OpenAPIHono, route: RouteConfig, handler: Handler): void {
  api.openAPIRegistry.registerPath(route);
  api.on(route.method, route.path.replace('{id}', ':id'), handler);
}
