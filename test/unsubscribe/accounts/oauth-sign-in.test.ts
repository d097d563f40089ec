import { createHash } from 'node:crypto';
import { afterAll, expect, it } from 'vitest';
import { signIn } from '../../../src/unsubscribe/accounts/oauth-sign-in.js';
import { providerOfAddress } from '../../../src/unsubscribe/accounts/providers.js';
import { startSenders } from '../support/senders.js';

const senders = await startSenders();
afterAll(senders.stop);

/** Signs in with a provider's settings, but a stand-in for its token endpoint and for the user's browser. */
function signInAs(login: string, answer: string, tokens: object = { access_token: 'a', refresh_token: 'r' }) {
  const tokenUrl = senders.link((_hit, response) => void response.end(JSON.stringify(tokens)));
  const seen = { page: new URL('about:blank'), tokenUrl };
  async function browse(url: string) {
    seen.page = new URL(url);
    const { port } = new URL(seen.page.searchParams.get('redirect_uri')!);
    await fetch(`http://127.0.0.1:${port}/?code=stray&state=wrong`);
    await fetch(`http://127.0.0.1:${port}/?${answer}&state=${seen.page.searchParams.get('state')}`);
  }
  const request = { ...providerOfAddress(login)!.oauth!, tokenUrl, login, client: { client_id: 'app' } };
  return {
    seen,
    grant: signIn(senders.network, { ...request, show: (url) => void browse(url).catch(() => undefined) }),
  };
}

it.each([
  ['ada@gmail.com', 'accounts.google.com', '127.0.0.1', /^https:\/\/mail\.google\.com\/$/],
  ['ada@hotmail.co.uk', 'login.microsoftonline.com', 'localhost', /offline_access .*IMAP\.AccessAsUser\.All/],
])(
  'signs %s in at %s with PKCE, and takes no code under another state',
  async (login, host, redirectHost, scope) => {
    const { seen, grant } = signInAs(login, 'code=good');
    expect(await grant).toEqual({ token_uri: seen.tokenUrl, client_id: 'app', refresh_token: 'r' });
    const asked = Object.fromEntries(seen.page.searchParams);
    const [exchange, ...others] = senders
      .hitsOn(seen.tokenUrl)
      .map(({ body }) => Object.fromEntries(new URLSearchParams(body)));
    expect([seen.page.host, new URL(asked.redirect_uri).hostname, others]).toEqual([host, redirectHost, []]);
    expect(exchange).toMatchObject({
      grant_type: 'authorization_code',
      code: 'good',
      redirect_uri: asked.redirect_uri,
    });
    expect(asked).toMatchObject({
      response_type: 'code',
      scope: expect.stringMatching(scope),
      code_challenge_method: 'S256',
      code_challenge: createHash('sha256').update(exchange.code_verifier).digest('base64url'),
    });
  },
);

it.each([
  ['error=access_denied', undefined, /refused \(access_denied\)/],
  ['code=good', { error: 'invalid_client' }, /invalid_client.*LEADSIEVE_CLIENT_SECRET/],
  ['code=good', { access_token: 'a' }, /no refresh token/],
])('says why it ends after %s and %j', (answer, tokens, words) =>
  expect(signInAs('ada@gmail.com', answer, tokens).grant).rejects.toThrow(words),
);
