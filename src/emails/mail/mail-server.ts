import type { Resolver } from 'node:dns/promises';
import { domainToASCII } from 'node:url';
import { errorCode } from '../../shared/error-code.js';

export type MailVerdict = 'ok' | 'none' | 'unknown';

/** An empty list where DNS says that there is no such record. Any other failure throws. */
async function orEmpty<T>(query: Promise<T[]>): Promise<T[]> {
  return query.catch((error: unknown) => {
    if (errorCode(error) === 'ENODATA' || errorCode(error) === 'ENOTFOUND') return [];
    throw error;
  });
}

/** Whether a domain takes mail: by its MX, not by a null MX (RFC 7505), or else by its address (RFC 5321). */
export async function takesMail(domain: string, resolver: Resolver): Promise<MailVerdict> {
  const name = domainToASCII(domain);
  try {
    const servers = await orEmpty(resolver.resolveMx(name));
    if (servers.length > 0)
      return servers.some(({ exchange }) => exchange !== '' && exchange !== '.') ? 'ok' : 'none';
    const hasAddress =
      (await orEmpty(resolver.resolve4(name))).length > 0 ||
      (await orEmpty(resolver.resolve6(name))).length > 0;
    return hasAddress ? 'ok' : 'none';
  } catch {
    return 'unknown';
  }
}
