import { durationSchema, forget, Forgetting, storageOptionsSchema } from '../../emails/index.js';
import { printable } from '../../shared/log.js';
import { parseOptions } from '../../shared/parse-options.js';
import type { Flags } from '../common-flags.js';
import { count } from '../text-table.js';

export const forgetOptionsSchema = storageOptionsSchema.extend({ olderThan: durationSchema.optional() });

export async function runForget(names: string[], flags: Flags): Promise<void> {
  const { storageDir, olderThan } = parseOptions(forgetOptionsSchema, flags);
  const { sites, jobs } = await forget(storageDir, new Forgetting(names, olderThan));
  if (sites === 0) return console.log(`Nothing in ${printable(storageDir)} matches.`);
  console.log(`Forgot ${count(sites, 'site')}, in the memory and in ${count(jobs, 'job')}.`);
  if (names.length > 0)
    console.log('A list that names them would search them again. To prevent that: leadsieve suppress add');
}
