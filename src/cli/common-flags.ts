import { Option } from 'commander';

/** Flags as commander gives them, before their schema has checked them. */
export type Flags = Record<string, unknown>;

/** Collects a flag that may be given more than once. */
export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function storageDirFlag(): Option {
  return new Option('--storage-dir <dir>', 'where jobs and their state are kept (default: storage)');
}

export function logLevelFlag(): Option {
  return new Option('--log-level <level>', 'off, error, warning, info or debug');
}

export function browserPathFlag(): Option {
  return new Option('--browser-path <file>', 'the Chromium or Chrome to use');
}
