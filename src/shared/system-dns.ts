import { spawnSync } from 'node:child_process';
import { isIP } from 'node:net';

const ASK = '(Get-CimInstance Win32_NetworkAdapterConfiguration -Filter IPEnabled=TRUE).DNSServerSearchOrder';
const LOOPBACK = /^(?:127\.0\.0\.1|::1)$/;
let fromWindows: string[] | undefined;

function askWindows(): string[] {
  const { stdout } = spawnSync('powershell.exe', ['-NoProfile', '-NonInteractive', '-Command', ASK], {
    encoding: 'utf8',
    timeout: 10_000,
    windowsHide: true,
  });
  return [...new Set((stdout as string | null)?.split(/\s+/).filter((word) => isIP(word)))];
}

/**
 * The machine's DNS servers if Node has missed them, and otherwise none. On some Windows machines it finds only loopback,
 * and every query is refused (nodejs/node#62748). MX and TXT records can be had in no other way.
 */
export function missedDnsServers(found: string[]): string[] {
  if (process.platform !== 'win32' || !found.every((server) => LOOPBACK.test(server))) return [];
  return (fromWindows ??= askWindows());
}
