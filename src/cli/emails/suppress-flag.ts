import { isAbsolute, relative, resolve } from 'node:path';
import {
  type Job,
  readSuppressionList,
  type Settings,
  SuppressFiles,
  UNNAMED_LIST,
} from '../../emails/index.js';
import { printable } from '../../shared/log.js';

type Lists = Pick<Settings, 'suppressed' | 'suppressFiles'>;

/** Reads the `--suppress` files, on top of the lists that a job already has. */
export async function readSuppressFlags(
  paths: readonly string[],
  earlier: Lists = { suppressed: [], suppressFiles: [] },
): Promise<Lists> {
  let { suppressed } = earlier;
  for (const path of paths) {
    const { entries, notes } = await readSuppressionList({ path });
    for (const note of notes) console.error(printable(note));
    suppressed = suppressed.concat(entries);
  }
  return {
    suppressed,
    suppressFiles: [...new Set([...earlier.suppressFiles, ...paths.map((path) => resolve(path))])],
  };
}

function asArgument(file: string): string {
  const near = relative('.', file);
  const path = near.startsWith('..') || isAbsolute(near) ? file : near;
  return /^[\w./\\:-]+$/.test(path) ? path : `"${path}"`;
}

/** The flags as a printed command must repeat them, each after a space. */
export function suppressFlags(files: readonly string[]): string {
  return printable(files.map((file) => ` --suppress ${asArgument(file)}`).join(''));
}

/** Call it when a job has been written. */
export async function warnOfDroppedLists(job: Job): Promise<void> {
  const dropped = await new SuppressFiles(job.storage.keyValueStore).written(job.state.settings);
  if (dropped.length === 0) return;
  const flags = suppressFlags(dropped.filter((file) => file !== UNNAMED_LIST)) || ' --suppress';
  console.error(
    `WARN  This job was last written with${flags}, and now without. The output may hold people who opted out.\n` +
      '      Run the command again with that flag, or keep the list for good: leadsieve suppress add FILE',
  );
}
