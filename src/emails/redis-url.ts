import { z } from 'zod';

export const REDIS_VARIABLE = 'LEADSIEVE_REDIS_URL';

function isRedisUrl(text: string): boolean {
  const url = URL.parse(text);
  if (!url?.hostname || !/^rediss?:$/.test(url.protocol) || !/^\/?\d*$/.test(url.pathname)) return false;
  try {
    decodeURIComponent(`${url.username}:${url.password}`);
    return url.hash === '';
  } catch {
    return false;
  }
}

/** `--redis` with no value takes the URL from the environment. The message never repeats it: it may hold a password. */
export const redisUrlSchema = z
  .union([z.string(), z.literal(true).transform(() => process.env[REDIS_VARIABLE] ?? '')])
  .refine(
    isRedisUrl,
    `give a URL such as redis://:password@host:6379, here or in ${REDIS_VARIABLE}; percent-encode the password`,
  );
