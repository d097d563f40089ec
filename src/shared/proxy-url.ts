import { z } from 'zod';

const PROTOCOLS = ['http:', 'https:', 'socks5:', 'socks5h:'];

/** A proxy as a user types it. The message never repeats the value, which may hold a password. */
export const proxyUrl = z.string().transform((text, context) => {
  const url = URL.parse(text.includes('://') ? text : `http://${text}`);
  if (url?.hostname && PROTOCOLS.includes(url.protocol)) return url.href.replace(/^socks5:/, 'socks5h:');
  context.addIssue('give a URL such as http://user:password@host:port (http, https or socks5)');
  return z.NEVER;
});
