import { readFileSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import type { CrawlOptions } from '../options.js';

export interface Machine {
  cores: number;
  memoryMb: number;
  openFiles: number;
}

export interface Capacity {
  /** HTTP requests that are being answered. */
  requests: number;
  /** Those, and the ones that wait on a slow or dead host. */
  sockets: number;
  tabs: number;
  parseThreads: number;
}

const RESERVED_FILES = 64;
const FILES_PER_TAB = 16;
const MB_PER_TAB = 150;
const MB_PER_THREAD = 512;

function numbersIn(path: string, pattern: RegExp): number[] {
  try {
    return pattern.exec(readFileSync(path, 'latin1'))?.slice(1).map(Number) ?? [];
  } catch {
    return [];
  }
}

/** A container's share of the processors, under either version of Linux control groups. */
function cpuQuota(): number {
  const [quota, period] = [
    ...numbersIn('/sys/fs/cgroup/cpu.max', /^(\d+) (\d+)/),
    ...numbersIn('/sys/fs/cgroup/cpu/cpu.cfs_quota_us', /^(\d+)/),
    ...numbersIn('/sys/fs/cgroup/cpu/cpu.cfs_period_us', /^(\d+)/),
  ];
  return quota && period ? quota / period : Infinity;
}

export function thisMachine(): Machine {
  return {
    cores: Math.min(availableParallelism(), cpuQuota()),
    memoryMb: Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 20,
    openFiles: numbersIn('/proc/self/limits', /Max open files\s+(\d+)/)[0] ?? 8192,
  };
}

const between = (least: number, ...ceilings: number[]): number =>
  Math.max(least, Math.floor(Math.min(...ceilings)));

/** What a crawl may use: the user's numbers where given, and never more sockets than there are files to open. */
export function capacityFor(
  options: Pick<CrawlOptions, 'browser' | 'concurrency' | 'browserConcurrency' | 'parseThreads'>,
  { cores, memoryMb, openFiles }: Machine = thisMachine(),
): Capacity {
  const files = openFiles - RESERVED_FILES;
  const wantedTabs = options.browserConcurrency ?? Math.min(cores * 8, (memoryMb - 500) / MB_PER_TAB, 48);
  const tabs = between(1, wantedTabs, files / 2 / FILES_PER_TAB);
  // A site between two pages keeps its connection, so a request may stand for two files.
  const socketFiles = (files - (options.browser ? tabs * FILES_PER_TAB : 0)) / 2;
  const requests = between(1, options.concurrency ?? Math.min(cores * 64, memoryMb / 8, 400), socketFiles);
  return {
    requests,
    sockets: options.concurrency ? requests : between(1, requests * 4, socketFiles),
    tabs,
    parseThreads: options.parseThreads ?? between(0, cores / 2, memoryMb / MB_PER_THREAD - 1, 4),
  };
}
