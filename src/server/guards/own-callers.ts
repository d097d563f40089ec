import type { HonoRequest, MiddlewareHandler } from 'hono';
import { Refusal } from '../refusal.js';

/** Names that no DNS answer can point elsewhere. */
export const isLoopback = (host: string): boolean =>
  /^(?:localhost|127(?:\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);

/** A page that has pointed its own name at this machine sends that name as `Host`. */
export const loopbackHostOnly: MiddlewareHandler = (c, next) => {
  const host = c.req.header('host') ?? '';
  if (isLoopback(host.replace(/:\d+$/, ''))) return next();
  const fix = 'Call it as localhost or 127.0.0.1. To use another name, start it with a token.';
  throw new Refusal('foreign_caller', `This server does not answer to the name "${host}".`, fix);
};

/** Programs send none of these headers. An image or a link sends no `Origin`, but is marked by the other two. */
function isFromAnotherSite(request: HonoRequest): boolean {
  const site = request.header('sec-fetch-site');
  if (site === 'same-origin') return false;
  if (site && site !== 'none') return true;
  const page = request.header('origin') ?? request.header('referer');
  return page !== undefined && URL.parse(page)?.host !== request.header('host')?.toLowerCase();
}

/** Keeps other web pages from driving the server through its user's browser. They may link to a screen, which does nothing. */
export function ownPagesOnly(isScreen: (path: string) => boolean): MiddlewareHandler {
  return (c, next) => {
    const isVisit = c.req.method === 'GET' && isScreen(c.req.path) && !c.req.header('origin');
    if (isVisit || !isFromAnotherSite(c.req)) return next();
    const fix = "Call it from a program, or from the server's own pages.";
    throw new Refusal('foreign_caller', 'The request comes from another web page.', fix);
  };
}
