import { readdirSync, readFileSync } from 'node:fs';

/** The live processes whose command line names a folder, such as a test's own TMPDIR. */
export function processesUsing(folder: string) {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      const commandLine = readFileSync(`/proc/${pid}/cmdline`, 'utf8');
      return commandLine.includes(folder) && /^\d+$/.test(pid) ? [{ pid: Number(pid), commandLine }] : [];
    } catch {
      return [];
    }
  });
}
