import type { MiddlewareHandler } from 'hono';
import { buffer } from 'node:stream/consumers';
import { bodyChunks } from '../guards/body-size.js';
import type { Token } from '../guards/token.js';
import { Refusal } from '../refusal.js';
import { signInPage } from './frame.js';
import { screenAt } from './screens.js';

const FORM_BYTES = 4096;

/** Lets through only those who have the token. A screen offers its form instead. */
export function signInFirst(token: Token): MiddlewareHandler {
  return async (c, next) => {
    const isScreen = screenAt(c.req.path) !== undefined;
    if (isScreen && c.req.method === 'POST') {
      const form = new URLSearchParams((await buffer(bodyChunks(c.req.raw, FORM_BYTES))).toString());
      return token.signIn(c, form.get('token') ?? '')
        ? c.redirect(c.req.path, 303)
        : c.html(signInPage(true), 401);
    }
    if (token.admits(c)) return next();
    if (isScreen) return c.html(signInPage(false), 401);
    const fix = 'Send it in the header "Authorization: Bearer TOKEN".';
    throw new Refusal('token_needed', "The request does not have this server's token.", fix);
  };
}
