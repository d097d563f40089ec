import { isIP } from 'node:net';
import type { MiddlewareHandler } from 'hono';

/**
 * Answers only to names that cannot be rebound in DNS, and takes writes only from the dashboard's own pages.
 * SameSite cookies are not enough: every port of localhost is the same site.
 */
export function originGuard(publicUrl?: string): MiddlewareHandler {
  const published = publicUrl ? new URL(publicUrl) : undefined;
  return async (c, next) => {
    const { hostname, origin } = new URL(c.req.url);
    const isKnownName = hostname === 'localhost' || hostname === published?.hostname;
    if (!isKnownName && !isIP(hostname.replace(/[[\]]/g, ''))) {
      return c.text('The dashboard does not answer to this name. Start it with --public-url.', 421);
    }
    const isRead = c.req.method === 'GET' || c.req.method === 'HEAD';
    const from = c.req.header('origin') ?? 'none';
    if (!isRead && from !== origin && from !== published?.origin) {
      return c.text("Changes are taken only from the dashboard's own pages.", 403);
    }
    return next();
  };
}
