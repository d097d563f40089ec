import { json } from 'node:stream/consumers';
import { z } from 'zod';
import { Fault, safeCode } from '../fault.js';
import { postForm } from '../network/form-post.js';
import type { Network } from '../network/network.js';
import type { Account, Grant } from './account.js';

export type Credentials = { user: string } & ({ pass: string } | { accessToken: string });

const tokenSchema = z.object({ access_token: z.string(), refresh_token: z.string().optional() });

async function refresh(
  network: Network,
  { token_uri, ...client }: Grant,
): Promise<z.infer<typeof tokenSchema>> {
  const response = await postForm(network, token_uri, { ...client, grant_type: 'refresh_token' }).catch(
    (error: unknown) => {
      throw new Fault(
        `The OAuth server cannot be reached (${safeCode(error)}). Check token_uri and the network.`,
        true,
      );
    },
  );
  const tokens = tokenSchema.safeParse(await json(response).catch(() => undefined));
  if (tokens.success) return tokens.data;
  const status = response.statusCode ?? 0;
  if (status >= 500 || status === 429)
    throw new Fault(`The OAuth server is out of service (HTTP ${status}). Try again later.`, true);
  throw new Fault(
    'The OAuth server refused the refresh token. Get a new one, and run "unsubscribe add" with it.',
  );
}

/** What to log in with now. A refresh token is traded for a fresh access token. */
export async function credentialsOf(network: Network, account: Account): Promise<Credentials> {
  const { login: user, secret } = account;
  if (secret.kind === 'password') return { user, pass: secret.password };
  if (secret.kind === 'access_token') return { user, accessToken: secret.token };
  const { access_token, refresh_token } = await refresh(network, secret.grant);
  if (refresh_token && refresh_token !== secret.grant.refresh_token) {
    secret.grant.refresh_token = refresh_token;
    await account.saveSecret(secret);
  }
  return { user, accessToken: access_token };
}
