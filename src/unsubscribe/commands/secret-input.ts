import { text } from 'node:stream/consumers';
import password from '@inquirer/password';
import { UsageError } from '../../shared/usage-error.js';
import { grantSchema, type Secret } from '../accounts/account.js';

async function readText(name: string): Promise<string> {
  if (process.env.LEADSIEVE_MAIL_SECRET) return process.env.LEADSIEVE_MAIL_SECRET;
  if (!process.stdin.isTTY) return text(process.stdin);
  return password({ message: `The mailbox's ${name}:` }, { output: process.stderr }).catch(() => '');
}

function readGrant(json: string): Secret {
  try {
    return { kind: 'refresh_token', grant: grantSchema.parse(JSON.parse(json)) };
  } catch {
    // A JSON error would quote the secret.
    throw new UsageError('The OAuth JSON needs an https token_uri, client_id and refresh_token.');
  }
}

/** From the environment, a pipe or a hidden prompt. Never from an argument, which other users can see. */
export async function readSecret(isOauth: boolean): Promise<Secret> {
  const name = isOauth ? 'OAuth token' : 'app password';
  const secret = (await readText(name)).replace(/^\uFEFF|[\r\n]+$/g, '');
  if (!secret)
    throw new UsageError(`No ${name} was given. Type it, pipe it in, or set LEADSIEVE_MAIL_SECRET.`);
  if (!isOauth) return { kind: 'password', password: secret };
  return secret.trim().startsWith('{') ? readGrant(secret) : { kind: 'access_token', token: secret.trim() };
}
