import type { JobListing, Progress } from '../../emails/index.js';
import { GET_CHROMIUM } from '../../shared/browser/find-chromium.js';
import type { JobStatus } from '../api/schemas.js';
import type { Order } from './orders.js';

/** What this process knows of a job that it has queued or is running. */
export interface LiveState {
  hasStarted: boolean;
  progress?: Progress;
  secondsLeft?: number;
  notices: readonly string[];
}

const ELSEWHERE = 'Another leadsieve process is running this list. It can be paused only there.';
const NO_BROWSER = `Some sites need a browser, and none could start. Get one with "${GET_CHROMIUM}", then retry the failures.`;

function restingState({ state, progress }: JobListing, order?: Order): JobStatus['state'] {
  // The command line may have run the job since.
  const isOrderLatest = order !== undefined && order.changedAt >= state.updatedAt;
  if (isOrderLatest && order.state !== 'wanted') return order.state;
  const isComplete = progress !== undefined && progress.done === progress.sites;
  return !isOrderLatest && (isComplete || state.browserUnavailable) ? 'finished' : 'paused';
}

export function jobStatus(listing: JobListing, order?: Order, live?: LiveState): JobStatus {
  const { id, isRunning, state: stored } = listing;
  const { sites = 0, done = 0, found = 0 } = live?.progress ?? listing.progress ?? {};
  const activeState = live?.hasStarted === false ? 'queued' : 'running';
  const state = live || isRunning ? activeState : restingState(listing, order);
  const standing = isRunning ? [ELSEWHERE] : stored.browserUnavailable && done < sites ? [NO_BROWSER] : [];
  return {
    id,
    title: stored.title,
    state,
    rows: stored.rows,
    sites,
    done,
    found,
    seconds_left: live?.secondsLeft === undefined ? null : Math.ceil(live.secondsLeft),
    notices: [...(live?.notices ?? standing)],
    error: (state === 'failed' && order?.error) || null,
    updated_at: stored.updatedAt,
  };
}
