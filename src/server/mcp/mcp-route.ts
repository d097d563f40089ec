import type { OpenAPIHono } from '@hono/zod-openapi';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import { unlessAborted } from '../../shared/unless-aborted.js';
import { jsonBody } from '../guards/body-size.js';
import { Refusal } from '../refusal.js';
import type { Service } from '../service.js';
import { createMcpServer } from './tools.js';

/** MCP over HTTP with no sessions: each request gets a server of its own, so a client outlives a restart. */
export function addMcpRoute(app: OpenAPIHono, service: Service): void {
  app.all('/mcp', async ({ req }) => {
    if (req.method !== 'POST')
      throw new Refusal('post_only', '/mcp takes only POST.', 'Give this address to an MCP client.');
    const parsedBody = await jsonBody(req.raw);
    const server = createMcpServer(service);
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    return unlessAborted(transport.handleRequest(req.raw, { parsedBody }), req.raw.signal).finally(() =>
      server.close(),
    );
  });
}
