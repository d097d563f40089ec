import { readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** The same folder whether this file runs from the build or, in a test, from its source. */
const BUILD = new URL('../../../dist/', import.meta.url);
const IMPORT = /^import .* from '(.+)';\r?\n/gm;

/** The compiled code of a module and of all that it imports, by path in the build, each after its imports. */
export function browserModules(entry: string, found = new Map<string, string>()): Map<string, string> {
  if (found.has(entry)) return found;
  const code = readFileSync(new URL(entry, BUILD), 'utf8');
  for (const [, path = ''] of code.matchAll(IMPORT))
    browserModules(posix.join(posix.dirname(entry), path), found);
  return found.set(entry, code);
}

/**
 * A module and its imports as one script, for a page that may load nothing. They share one scope, so no two
 * may declare the same name, and none may rename an import.
 */
export function inlineScript(entry: string): string {
  return [...browserModules(entry).values()]
    .map((code) => code.replace(IMPORT, '').replace(/^export (?:\{\};)?/gm, ''))
    .join('');
}
