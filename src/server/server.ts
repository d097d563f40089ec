import type { Log } from '@apify/log';
import type { OpenAPIHono } from '@hono/zod-openapi';
import { secureHeaders } from 'hono/secure-headers';
import { VERSION } from '../shared/version.js';
import { addDoNotContactRoutes } from './api/do-not-contact-routes.js';
import { addJobRoutes } from './api/job-routes.js';
import { addLookUpRoute } from './api/lookup-route.js';
import { addOutreachRoutes } from './api/outreach-routes.js';
import { addResultsRoute } from './api/results-route.js';
import { createApi } from './api/route-parts.js';
import { loopbackHostOnly, ownPagesOnly } from './guards/own-callers.js';
import { Token } from './guards/token.js';
import { listen } from './listener.js';
import { addMcpRoute } from './mcp/mcp-route.js';
import type { ServeOptions } from './options.js';
import { openService, type Service } from './service.js';
import { addAppRoutes } from './web/app-routes.js';
import { addAssets } from './web/assets.js';
import { screenAt } from './web/screens.js';
import { signInFirst } from './web/sign-in.js';

const [NONE, SELF] = [["'none'"], ["'self'"]];
const HEADERS = secureHeaders({
  contentSecurityPolicy: {
    ...{ defaultSrc: NONE, baseUri: NONE, frameAncestors: NONE },
    ...{ scriptSrc: SELF, styleSrc: SELF, imgSrc: SELF, connectSrc: SELF, formAction: SELF },
  },
  // Under the default, a browser would send "Origin: null" with the sign-in form.
  referrerPolicy: 'same-origin',
  strictTransportSecurity: false,
});

export function createApp(service: Service, token?: string): OpenAPIHono {
  const app = createApi(service.log);
  app.use(HEADERS, (c, next) => {
    c.header('cache-control', 'no-store');
    return next();
  });
  if (token === undefined) app.use(loopbackHostOnly);
  app.use(ownPagesOnly((path) => screenAt(path) !== undefined));
  addAssets(app);
  if (token !== undefined) app.use(signInFirst(new Token(token)));

  addLookUpRoute(app, service.searches);
  for (const add of [
    addJobRoutes,
    addResultsRoute,
    addOutreachRoutes,
    addDoNotContactRoutes,
    addMcpRoute,
    addAppRoutes,
  ])
    add(app, service);
  app.openAPIRegistry.registerComponent('securitySchemes', 'token', { type: 'http', scheme: 'bearer' });
  app.doc31('/openapi.json', {
    openapi: '3.1.0',
    info: {
      title: 'leadsieve',
      version: VERSION,
      description: "Finds each business's published contact email.",
    },
    servers: [{ url: '/' }],
    security: token === undefined ? [] : [{ token: [] }],
  });
  return app;
}

export interface RunningServer {
  url: string;
  close(): Promise<void>;
}

/** The web app, the HTTP API and the MCP endpoint, on one warm engine. */
export async function startServer(options: ServeOptions, log: Log): Promise<RunningServer> {
  const { host, port, token, ...rest } = options;
  const service = await openService(rest, log);
  try {
    const listener = await listen(createApp(service, token), host, port);
    await service.jobs.restore();
    return {
      url: listener.url,
      close() {
        listener.close();
        return service.close();
      },
    };
  } catch (error) {
    await service.close();
    throw error;
  }
}
