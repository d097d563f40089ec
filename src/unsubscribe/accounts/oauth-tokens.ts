import { json } from 'node:stream/consumers';
import { z } from 'zod';
import { Fault, safeCode } from '../fault.js';
import { postForm } from '../network/form-post.js';
import type { Network } from '../network/network.js';

const tokensSchema = z.object({ access_token: z.string(), refresh_token: z.string().optional() });
const refusalSchema = z.object({ error: z.string().regex(/^\w{1,40}$/) });

/** Asks an OAuth token endpoint. A refusal gives the server's error code (RFC 6749 5.2). */
export async function requestTokens(
  network: Network,
  tokenUrl: string,
  fields: Record<string, string>,
): Promise<z.infer<typeof tokensSchema> | z.infer<typeof refusalSchema>> {
  const response = await postForm(network, tokenUrl, fields).catch((error: unknown) => {
    throw new Fault(
      `The OAuth server cannot be reached (${safeCode(error)}). Check its address and the network.`,
      true,
    );
  });
  const body = await json(response).catch(() => undefined);
  const tokens = tokensSchema.safeParse(body);
  if (tokens.success) return tokens.data;
  const status = response.statusCode ?? 0;
  if (status >= 500 || status === 429)
    throw new Fault(`The OAuth server is out of service (HTTP ${status}). Try again later.`, true);
  return refusalSchema.catch({ error: `HTTP ${status}` }).parse(body);
}
