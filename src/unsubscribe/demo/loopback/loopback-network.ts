import type { LookupFunction } from 'node:net';
import { Network, type NetworkOptions } from '../../network/network.js';
import type { TxtLookup } from '../../policy/signatures.js';
import type { DkimKey } from './dkim-key.js';

/** A network with no DNS: every name leads to 127.0.0.1, and every domain signs with one key. */
export class LoopbackNetwork extends Network {
  override readonly lookup: LookupFunction = (_hostname, { all }, callback) =>
    process.nextTick(() =>
      all ? callback(null, [{ address: '127.0.0.1', family: 4 }]) : callback(null, '127.0.0.1', 4),
    );

  constructor(
    private readonly options: Required<Pick<NetworkOptions, 'ca' | 'allowHosts'>>,
    private readonly key: DkimKey,
  ) {
    super(options);
  }

  override refuses(hostname: string, port: number): boolean {
    return !this.options.allowHosts.includes(`${hostname}:${port}`);
  }

  override txtLookup(): TxtLookup {
    return (name) => {
      const record = this.key.recordFor(name);
      return record
        ? Promise.resolve([[record]])
        : Promise.reject(Object.assign(new Error('No record'), { code: 'ENOTFOUND' }));
    };
  }
}
