import { countText, labelOf, numberText, timeText } from '../../../../emails/io/report/table/labels.js';
import { type Child, element } from '../../../../shared/page/element.js';
import type { JobStatus } from '../../../api/schemas.js';
import { fill, heading, Problem } from '../parts.js';
import { call, keepCurrent } from '../server-calls.js';

export const isActive = ({ state }: JobStatus): boolean => state === 'running' || state === 'queued';

export const stateBadge = ({ state }: JobStatus): HTMLElement =>
  element('span', `badge ${state}`, labelOf(state));

function jobLine(job: JobStatus): HTMLElement {
  const { id, title, rows, sites, done, found, updated_at } = job;
  const tally =
    done < sites
      ? `${numberText(done)} of ${countText(sites, 'site')} searched`
      : `${numberText(found)} of ${countText(sites, 'site')} with an email`;
  return element(
    'li',
    '',
    element(
      'div',
      '',
      element('a', { href: `/lists/${id}` }, title),
      element('div', 'quiet', `${countText(rows, 'row')} · ${timeText(updated_at)}`),
    ),
    element('div', 'quiet', sites > 0 && tally),
    stateBadge(job),
  );
}

function jobList(jobs: JobStatus[]): HTMLElement {
  if (jobs.length === 0) return element('p', 'card empty', 'No lists yet. Yours will be kept here.');
  return element('ul', 'card entries jobs', ...jobs.map(jobLine));
}

/** Keeps `place` filled with the latest lists. */
export function followJobs(place: HTMLElement, problem: Problem, most = Infinity): void {
  let shown = '';
  keepCurrent(async () => {
    const jobs = (await problem.attempt(() => call<{ jobs: JobStatus[] }>('GET', '/v1/jobs')))?.jobs.slice(
      0,
      most,
    );
    if (!jobs || JSON.stringify(jobs) === shown) return jobs?.some(isActive) ?? false;
    shown = JSON.stringify(jobs);
    const focused = place.querySelector(':focus')?.getAttribute('href');
    fill(place, jobList(jobs));
    place.querySelector<HTMLElement>(`[href="${focused}"]`)?.focus();
    return jobs.some(isActive);
  });
}

export function listsScreen(): Child[] {
  const [problem, place] = [new Problem(), element('div')];
  followJobs(place, problem);
  const start = element('a', { class: 'button primary', href: '/' }, 'New list');
  return [
    heading('Lists', 'All your lists, whether they came from here, the API or the command line.', start),
    problem.element,
    place,
  ];
}
