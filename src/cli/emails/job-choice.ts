import { basename } from 'node:path';
import type { JobListing } from '../../emails/index.js';
import { UsageError } from '../../shared/usage-error.js';

/** The one job that an id or an input file's name stands for. */
export function chooseJob(jobs: JobListing[], name: string | undefined, storageDir: string): JobListing {
  if (jobs.length === 0)
    throw new UsageError(`There is no job in ${storageDir}. Name another folder with --storage-dir.`);
  const matches = jobs.filter(
    ({ id, state }) => !name || id.startsWith(name) || state.title === basename(name),
  );
  if (matches.length === 1 && matches[0]) return matches[0];
  const choices = (matches.length > 0 ? matches : jobs)
    .slice(0, 5)
    .map(({ id, state }) => `${id} (${state.title})`);
  const problem = matches.length > 0 ? 'There are several jobs' : `There is no job "${name}"`;
  throw new UsageError(`${problem} in ${storageDir}. Name one by its id: ${choices.join(', ')}.`);
}

/** A weekly export often keeps its file's name, and then the name stands for its latest job. `jobs` has the latest first. */
export function latestNamed(jobs: JobListing[], name: string | undefined): JobListing[] {
  const latest = name === undefined ? undefined : jobs.find(({ state }) => state.title === basename(name));
  return latest ? [latest] : jobs;
}
