import { countText, numberText } from '../../../../emails/io/report/table/labels.js';
import { element } from '../../../../shared/page/element.js';
import type { JobStatus } from '../../../api/schemas.js';
import { fill } from '../parts.js';

function timeLeft(seconds: number): string {
  if (seconds < 60) return 'Less than a minute left';
  const minutes = Math.round(seconds / 60);
  return `About ${minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`} left`;
}

function outlook({ state, seconds_left }: JobStatus): string {
  if (state === 'queued') return 'Waiting for other lists to finish';
  if (state !== 'running') return 'Nothing is lost. Resume to go on.';
  return seconds_left === null ? 'Searching…' : timeLeft(seconds_left);
}

/** How far a job is, and whatever slows or has stopped it. */
export class ProgressCard {
  private readonly tally = element('b');
  private readonly outlook = element('span', 'quiet');
  private readonly bar = element('progress', { 'aria-label': 'Sites searched' });
  private readonly card = element(
    'div',
    'card panel',
    element('div', 'row spread', this.tally, this.outlook),
    this.bar,
  );
  private readonly notices = element('div', { class: 'stack', 'aria-live': 'polite' });
  readonly elements = [this.card, this.notices];

  show(job: JobStatus): void {
    const { state, sites, done, notices, error } = job;
    this.card.hidden = state === 'finished';
    this.tally.textContent =
      sites > 0 ? `${numberText(done)} of ${countText(sites, 'site')} searched` : 'Getting ready';
    this.outlook.textContent = outlook(job);
    Object.assign(this.bar, { max: sites || 1, value: done });
    const lines = [
      ...(error ? [element('p', 'problem', `${error.cause} ${error.fix}`)] : []),
      ...notices.map((notice) => element('p', 'notice', notice)),
    ];
    if (lines.map((line) => line.textContent).join('') !== this.notices.textContent)
      fill(this.notices, ...lines);
  }
}
