import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { printable } from '../../shared/log.js';
import { Fault } from '../fault.js';
import type { Network } from '../network/network.js';
import type { Grant } from './account.js';
import { requestTokens } from './oauth-tokens.js';
import type { OauthServer } from './providers.js';

const WAIT_MINUTES = 10;

export interface SignIn extends OauthServer {
  client: Pick<Grant, 'client_id' | 'client_secret'>;
  login: string;
  /** Has the user open the provider's page. */
  show(url: string): void;
}

/** The query with which the provider sends the browser back. Any other request is turned away. */
function redirectTo(server: Server, state: string): Promise<URLSearchParams> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Fault(`Nobody signed in within ${WAIT_MINUTES} minutes.`));
    setTimeout(giveUp, WAIT_MINUTES * 60_000).unref();
    server.on('request', ({ url = '' }, response) => {
      const query = new URLSearchParams(url.slice(url.indexOf('?') + 1));
      if (query.get('state') !== state) return void response.writeHead(404).end();
      response.on('close', () => resolve(query));
      response
        .setHeader('content-type', 'text/plain')
        .end('You can close this page, and go back to leadsieve.');
    });
  });
}

/** The authorization code flow for a program on the user's machine: a loopback redirect (RFC 8252) with PKCE. */
export async function signIn(network: Network, request: SignIn): Promise<Grant> {
  const { authUrl, tokenUrl, scope, redirectHost = '127.0.0.1', client } = request;
  const [state, verifier] = [randomBytes(16).toString('base64url'), randomBytes(32).toString('base64url')];
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const redirect_uri = `http://${redirectHost}:${(server.address() as AddressInfo).port}`;
  const page = new URL(authUrl);
  for (const [name, value] of Object.entries({
    ...request.fields,
    ...(scope && { scope }),
    client_id: client.client_id,
    response_type: 'code',
    redirect_uri,
    state,
    code_challenge: createHash('sha256').update(verifier).digest('base64url'),
    code_challenge_method: 'S256',
    login_hint: request.login,
  }))
    page.searchParams.set(name, value);

  const redirect = redirectTo(server, state).finally(() => server.close().closeAllConnections());
  request.show(page.href);
  const answer = await redirect;
  const code = answer.get('code');
  if (!code) {
    const why = printable(answer.get('error_description') ?? answer.get('error') ?? 'no reason given');
    throw new Fault(`The sign-in was refused (${why.slice(0, 300)}).`);
  }
  const exchange = { grant_type: 'authorization_code', code, redirect_uri, code_verifier: verifier };
  const tokens = await requestTokens(network, tokenUrl, { ...client, ...exchange });
  if ('error' in tokens) {
    throw new Fault(
      `The OAuth server refused the sign-in (${tokens.error}). Check that the client is a desktop app's, and its secret in LEADSIEVE_CLIENT_SECRET if it has one.`,
    );
  }
  if (!tokens.refresh_token)
    throw new Fault('The OAuth server gave no refresh token. Ask for offline access in --scope.');
  return { token_uri: tokenUrl, ...client, refresh_token: tokens.refresh_token };
}
