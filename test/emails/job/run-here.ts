import { join } from 'node:path';
import { vi } from 'vitest';
import { emailsCommand } from '../../../src/cli/emails/commands.js';
import { runList } from '../../../src/cli/emails/run-list.js';
import { type List, readJsonLines } from '../../support/lists.js';
import type { Web } from '../../support/web.js';

vi.mock('../../../src/cli/emails/summary.js', () => ({ printSummary: () => undefined }));

/** Does what `list.run` does, quietly and in this process: a new one takes two seconds to load Crawlee. */
export async function runHere(list: List, web: Web | undefined, flags: string[] = []) {
  const command = emailsCommand();
  command.parseOptions([
    ...['--out', list.out, '--storage-dir', join(list.folder, 'storage')],
    // A parse thread needs the built files.
    ...['--log-level', 'off', '--parse-threads', '0'],
    ...(web ? ['--proxy', web.proxyUrl] : []),
    ...flags,
  ]);
  await runList([join(list.folder, list.name)], command.opts(), new AbortController().signal);
  return readJsonLines(list.out);
}
