import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';

const COOKIE = 'leadsieve_session';
const SESSION_SECONDS = 30 * 24 * 3600;

const sessionOf = (token: string): string => createHmac('sha256', token).update(COOKIE).digest('base64url');
/** Digests have one length, so the time taken says nothing of either text. */
const isSame = (one: string, other: string): boolean =>
  timingSafeEqual(Buffer.from(sessionOf(one)), Buffer.from(sessionOf(other)));

/** Programs send the token itself. A browser trades it for a cookie, which a new token makes worthless. */
export class Token {
  constructor(private readonly token: string) {}

  admits(c: Context): boolean {
    const bearer = /^Bearer +(.+)$/i.exec(c.req.header('authorization') ?? '')?.[1];
    return bearer ? isSame(bearer, this.token) : isSame(getCookie(c, COOKIE) ?? '', sessionOf(this.token));
  }

  /** False for a wrong token. */
  signIn(c: Context, given: string): boolean {
    if (!isSame(given.trim(), this.token)) return false;
    const secure = c.req.header('origin')?.startsWith('https:');
    const terms = { httpOnly: true, sameSite: 'Lax', maxAge: SESSION_SECONDS, secure } as const;
    setCookie(c, COOKIE, sessionOf(this.token), terms);
    return true;
  }
}
