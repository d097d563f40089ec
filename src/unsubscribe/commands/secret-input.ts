import { text } from 'node:stream/consumers';
import password from '@inquirer/password';
import type { z } from 'zod';
import { UsageError } from '../../shared/usage-error.js';
import { grantSchema, type Secret, type Settings } from '../accounts/account.js';
import { signIn } from '../accounts/oauth-sign-in.js';
import { appPassword, providerOf } from '../accounts/providers.js';
import type { Network } from '../network/network.js';
import type { addOptions } from './options.js';
import { print } from './set-up.js';

type AddOptions = z.output<typeof addOptions>;

/** From the environment, a pipe or a hidden prompt. Never from an argument, which other users can see. */
async function readHidden(name: string, variable: string): Promise<string> {
  const ask = (): Promise<string> =>
    process.stdin.isTTY
      ? password({ message: `The ${name}:` }, { output: process.stderr }).catch(() => '')
      : text(process.stdin);
  const secret = (process.env[variable] || (await ask())).replace(/^\uFEFF|[\r\n]+$/g, '');
  if (!secret) throw new UsageError(`No ${name} was given. Type it, pipe it in, or set ${variable}.`);
  return secret;
}

async function readToken(): Promise<Secret> {
  const token = (
    await readHidden('OAuth token (to sign in instead, add --client-id)', 'LEADSIEVE_MAIL_SECRET')
  ).trim();
  if (!token.startsWith('{')) return { kind: 'access_token', token };
  try {
    return { kind: 'refresh_token', grant: grantSchema.parse(JSON.parse(token)) };
  } catch {
    // A JSON error would quote the secret.
    throw new UsageError('The OAuth JSON needs an https token_uri, client_id and refresh_token.');
  }
}

async function signInAs(
  client_id: string,
  network: Network,
  settings: Settings,
  options: AddOptions,
): Promise<Secret> {
  const known = providerOf(settings)?.oauth;
  const { authUrl = known?.authUrl, tokenUrl = known?.tokenUrl, scope = known?.scope } = options;
  if (!authUrl || !tokenUrl)
    throw new UsageError("Name this provider's OAuth server with --auth-url, --token-url and --scope.");
  const hasSecret = known?.needsClientSecret || process.env.LEADSIEVE_CLIENT_SECRET;
  const client_secret = hasSecret && (await readHidden('client secret', 'LEADSIEVE_CLIENT_SECRET')).trim();
  const grant = await signIn(network, {
    ...known,
    authUrl,
    tokenUrl,
    scope,
    client: { client_id, ...(client_secret && { client_secret }) },
    login: settings.login,
    show: (url) => print(`To sign in, open this address in a browser on this machine:\n\n  ${url}\n`),
  });
  return { kind: 'refresh_token', grant };
}

/** What the mailbox's servers will be logged in to with. */
export async function obtainSecret(
  network: Network,
  settings: Settings,
  options: AddOptions,
): Promise<Secret> {
  if (options.clientId) return signInAs(options.clientId, network, settings, options);
  if (options.authUrl ?? options.tokenUrl ?? options.scope)
    throw new UsageError('--auth-url, --token-url and --scope are for a sign-in. Add --client-id.');
  if (options.oauth) return readToken();
  const provider = providerOf(settings);
  if (provider?.isMicrosoft) {
    throw new UsageError(
      'Microsoft takes no passwords. At https://entra.microsoft.com, register an app with the desktop redirect http://localhost, and pass its id with --client-id.',
    );
  }
  if (provider?.passwordSteps) console.error(provider.passwordSteps);
  const typed = await readHidden('app password', 'LEADSIEVE_MAIL_SECRET');
  return { kind: 'password', password: appPassword(provider, typed) };
}
