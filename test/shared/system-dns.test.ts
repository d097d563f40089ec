import { spawnSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { missedDnsServers } from '../../src/shared/system-dns.js';
import { pretendPlatform } from '../support/platform.js';

vi.mock('node:child_process', () => ({
  spawnSync: vi.fn(() => ({ stdout: '192.0.2.1\r\n2001:db8::1\r\n192.0.2.1\r\nWARNING: slow\r\n' })),
}));

test('Windows is asked for its DNS servers once, and only when Node has found none but loopback', () => {
  pretendPlatform('win32');
  expect(missedDnsServers(['192.0.2.9'])).toEqual([]);
  expect(spawnSync).not.toHaveBeenCalled();
  for (const found of [['127.0.0.1'], []])
    expect(missedDnsServers(found)).toEqual(['192.0.2.1', '2001:db8::1']);
  expect(spawnSync).toHaveBeenCalledOnce();
});

test('elsewhere a resolver on loopback is taken at its word', () => {
  pretendPlatform('darwin');
  expect(missedDnsServers(['127.0.0.1'])).toEqual([]);
});
