import type { Log } from '@apify/log';
import type { Vault } from './accounts/vault.js';
import type { Network } from './network/network.js';
import type { Database } from './store/tables.js';

/** What scans and the dashboard run on. */
export interface Runtime {
  db: Database;
  vault: Vault;
  network: Network;
  log: Log;
  tracesDir: string;
  browserPath?: string;
  now: () => number;
}
