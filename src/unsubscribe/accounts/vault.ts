import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { errorCode } from '../../shared/error-code.js';
import { UsageError } from '../../shared/usage-error.js';
import { Fault } from '../fault.js';

const SHORTEST_KEY = 32;
const VERSION = 'v1';

/** Away from the storage folder, so that a copy of the database does not carry its key. */
function defaultKeyFile(): string {
  return join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'leadsieve', 'secret.key');
}

async function readKeyFile(path: string, mayCreate: boolean): Promise<string> {
  try {
    if (mayCreate) {
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await writeFile(path, `${randomBytes(32).toString('base64url')}\n`, { flag: 'wx', mode: 0o600 }).catch(
        (error: unknown) => {
          if (errorCode(error) !== 'EEXIST') throw error;
        },
      );
    }
    return await readFile(path, 'utf8');
  } catch (error) {
    throw new UsageError(
      `Cannot use the key file ${path} (${errorCode(error)}). Name it with --key-file, or set LEADSIEVE_SECRET_KEY.`,
    );
  }
}

/** Encrypts mailbox secrets with AES-256-GCM. Each is bound to its user, and opens under no other. */
export class Vault {
  private readonly key: Buffer;

  constructor(keyText: string) {
    if (keyText.length < SHORTEST_KEY) {
      throw new UsageError('The secret key is under 32 characters. Make one with: openssl rand -base64 32');
    }
    this.key = Buffer.from(hkdfSync('sha256', keyText, '', 'leadsieve mailbox secrets', 32));
  }

  static async load({ keyFile, mayCreate }: { keyFile?: string; mayCreate: boolean }): Promise<Vault> {
    const fromEnvironment = keyFile ? undefined : process.env.LEADSIEVE_SECRET_KEY;
    return new Vault((fromEnvironment || (await readKeyFile(keyFile ?? defaultKeyFile(), mayCreate))).trim());
  }

  seal(userId: string, secret: string): string {
    const nonce = randomBytes(12);
    const cipher = createCipheriv('aes-256-gcm', this.key, nonce).setAAD(Buffer.from(userId));
    const sealed = Buffer.concat([nonce, cipher.update(secret), cipher.final(), cipher.getAuthTag()]);
    return `${VERSION}.${sealed.toString('base64url')}`;
  }

  open(userId: string, text: string): string {
    try {
      const sealed = Buffer.from(text.slice(`${VERSION}.`.length), 'base64url');
      const cipher = createDecipheriv('aes-256-gcm', this.key, sealed.subarray(0, 12), { authTagLength: 16 });
      cipher.setAAD(Buffer.from(userId)).setAuthTag(sealed.subarray(-16));
      return Buffer.concat([cipher.update(sealed.subarray(12, -16)), cipher.final()]).toString();
    } catch {
      throw new Fault(
        'The secret key does not open this mailbox. Use the key it was added with, or add it again.',
      );
    }
  }
}
