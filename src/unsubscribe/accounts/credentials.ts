import { Fault } from '../fault.js';
import type { Network } from '../network/network.js';
import type { Account } from './account.js';
import { requestTokens } from './oauth-tokens.js';

export type Credentials = { user: string } & ({ pass: string } | { accessToken: string });

/** What to log in with now. A refresh token is traded for a fresh access token. */
export async function credentialsOf(network: Network, account: Account): Promise<Credentials> {
  const { login: user, secret } = account;
  if (secret.kind === 'password') return { user, pass: secret.password };
  if (secret.kind === 'access_token') return { user, accessToken: secret.token };
  const { token_uri, ...client } = secret.grant;
  const tokens = await requestTokens(network, token_uri, { ...client, grant_type: 'refresh_token' });
  if ('error' in tokens) {
    throw new Fault(
      `The OAuth server refused the refresh token (${tokens.error}). Sign in again with "unsubscribe add".`,
    );
  }
  if (tokens.refresh_token && tokens.refresh_token !== secret.grant.refresh_token) {
    secret.grant.refresh_token = tokens.refresh_token;
    await account.saveSecret(secret);
  }
  return { user, accessToken: tokens.access_token };
}
