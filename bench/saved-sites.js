// A folder of saved sites, as `wget --mirror` leaves it: one folder for each host, named for it.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';

const TYPES = {
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
};
const isFile = (path) => statSync(path, { throwIfNoEntry: false })?.isFile();

export const savedHosts = (folder) =>
  readdirSync(folder).filter((name) => isFile(join(folder, name, 'index.html')));

/** The host's folder, under its name with or without `www.`. */
export function savedHost(hosts, host) {
  const bare = host.replace(/^www\./, '');
  return hosts.find((each) => each.replace(/^www\./, '') === bare);
}

export function savedFile(root, { pathname, search }) {
  try {
    const path = decodeURIComponent(pathname);
    const names = path.includes('..') ? [] : [path + search, path, `${path}.html`, `${path}/index.html`];
    const file = names.map((name) => join(root, name)).find(isFile);
    return file && { type: TYPES[extname(path)] ?? 'text/html', body: readFileSync(file) };
  } catch {
    // No file has a name like that.
    return undefined;
  }
}
