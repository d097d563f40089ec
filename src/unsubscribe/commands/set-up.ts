import { X509Certificate } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { z } from 'zod';
import { isProgram } from '../../shared/browser/find-chromium.js';
import { locateDatabase } from '../../shared/database/location.js';
import { createLog } from '../../shared/log.js';
import { UsageError } from '../../shared/usage-error.js';
import { Vault } from '../accounts/vault.js';
import { Network } from '../network/network.js';
import type { Runtime } from '../runtime.js';
import { openStore } from '../store/schema.js';
import type { Database } from '../store/tables.js';
import type { runtimeOptions, storeOptions } from './options.js';

type StoreOptions = z.output<typeof storeOptions>;
type RuntimeOptions = z.output<typeof runtimeOptions>;

export const print = (line: string): void => void process.stdout.write(`${line}\n`);

export const tracesDirOf = ({ storageDir }: StoreOptions): string =>
  resolve(storageDir, 'unsubscribe', 'traces');

/** Runs a command on the database, which only `add` may create. */
export async function withStore<T>(
  options: StoreOptions & { mayCreate?: boolean },
  command: (db: Database) => Promise<T>,
): Promise<T> {
  const location =
    options.db ?? (process.env.LEADSIEVE_DB || resolve(options.storageDir, 'unsubscribe', 'unsubscribe.db'));
  const { engine, address } = locateDatabase(location);
  if (engine === 'sqlite' && !existsSync(address)) {
    if (!options.mayCreate)
      throw new UsageError(`There is no database at ${address}. Start with "unsubscribe add".`);
    // Made here to be private: it says who writes to whom. If that fails, opening it says why.
    await mkdir(dirname(address), { recursive: true })
      .then(() => writeFile(address, '', { flag: 'a', mode: 0o600 }))
      .catch(() => undefined);
  }
  const db = await openStore(location);
  try {
    return await command(db);
  } finally {
    await db.destroy();
  }
}

async function readCa(path: string): Promise<string> {
  try {
    const pem = await readFile(path, 'utf8');
    new X509Certificate(pem);
    return pem;
  } catch {
    throw new UsageError(`--ca: ${path} is not a readable certificate. Name a file in PEM form.`);
  }
}

export async function networkOf(
  options: Pick<RuntimeOptions, 'ca' | 'dnsServer' | 'allowHost'>,
): Promise<Network> {
  const { ca, dnsServer, allowHost } = options;
  return new Network({ ca: ca && (await readCa(ca)), dnsServer, allowHosts: allowHost });
}

export function checkBrowserPath(path: string | undefined): void {
  if (path && !isProgram(path))
    throw new UsageError(`--browser-path: ${path} is not a program. Name Chromium's.`);
}

export async function withRuntime<T>(
  options: RuntimeOptions,
  command: (runtime: Runtime) => Promise<T>,
): Promise<T> {
  const { browserPath, keyFile, logLevel } = options;
  checkBrowserPath(browserPath);
  const network = await networkOf(options);
  return withStore(options, async (db) => {
    const vault = await Vault.load({ keyFile, mayCreate: false });
    const log = createLog(logLevel);
    return command({ db, vault, network, log, browserPath, tracesDir: tracesDirOf(options), now: Date.now });
  });
}
