import type { JobFolders, JobListing } from '../../emails/index.js';
import { Refusal } from '../refusal.js';

/** The job that a request names. */
export async function listingOf(folders: JobFolders, id: string): Promise<JobListing> {
  const listing = await folders.find(id);
  if (listing) return listing;
  throw new Refusal(
    'not_found',
    `There is no job "${id.slice(0, 64)}".`,
    'It may have been deleted. Check the list of jobs.',
  );
}
