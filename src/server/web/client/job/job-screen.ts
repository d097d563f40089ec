import { countText, timeText } from '../../../../emails/io/report/table/labels.js';
import { ResultsTable } from '../../../../emails/io/report/table/results-table.js';
import type { TablePage } from '../../../../emails/io/report/table/row-index.js';
import { type Child, element } from '../../../../shared/page/element.js';
import type { JobStatus } from '../../../api/schemas.js';
import { closeButton, fill, heading, openDialog, Problem } from '../parts.js';
import { isActive, stateBadge } from '../screens/lists.js';
import { call, keepCurrent, withQuery } from '../server-calls.js';
import { openDownloads } from './downloads.js';
import { openOutreach } from './outreach.js';
import { ProgressCard } from './progress-card.js';
import { reviewButtons } from './review-buttons.js';
import { Tiles } from './tiles.js';

/** The rows that a retry searches again. */
const FAILURES = [
  'website_error',
  'warning:in_doubt',
  ...['contact_page_error', 'browser_error', 'browser_unavailable'].map((code) => `reason:${code}`),
];

function confirmDeletion({ id, title }: JobStatus): void {
  const problem = new Problem();
  const onclick = problem.handler(() =>
    call('DELETE', `/v1/jobs/${id}`).then(() => location.replace('/lists')),
  );
  openDialog(
    `Delete ${title}?`,
    element(
      'p',
      '',
      'Its rows, its results and your choices are removed for good. Your own file is not touched.',
    ),
    problem.element,
    element(
      'div',
      'row buttons',
      closeButton('Keep it'),
      element('button', { class: 'danger', onclick }, 'Delete the list'),
    ),
  );
}

export async function jobScreen(id: string): Promise<Child[]> {
  const path = `/v1/jobs/${id}`;
  let job = await call<JobStatus>('GET', path);
  let counts: TablePage['counts'] = {};
  // What a button could not do must not be wiped by the next poll.
  const [problem, connection] = [new Problem(), new Problem()];
  const [progress, tiles, facts] = [new ProgressCard(), new Tiles(), element('span', 'row')];

  const table: ResultsTable = new ResultsTable({
    actions: reviewButtons(path, problem, () => table.refresh()),
    load: (query) =>
      connection.attempt(async () => {
        const page = await call<TablePage>('GET', withQuery(`/app/jobs/${id}/rows`, { ...query }));
        counts = page.counts;
        tiles.show(counts);
        return page;
      }),
  });

  const nextAction = (): string => (isActive(job) ? 'pause' : job.state === 'finished' ? 'retry' : 'resume');
  // One button for all three, so that the focus stays on it.
  const control = element('button', {
    onclick: problem.handler(async () => {
      job = await call('POST', `${path}/${nextAction()}`);
      show();
      updateNow();
    }),
  });

  function show(): void {
    const action = nextAction();
    control.textContent = { pause: 'Pause', resume: 'Resume' }[action] ?? 'Retry failures';
    control.hidden = action === 'retry' && !FAILURES.some((tag) => counts[tag]);
    fill(facts, stateBadge(job), `${countText(job.rows, 'row')} · ${timeText(job.updated_at)}`);
    progress.show(job);
  }

  const updateNow = keepCurrent(async () => {
    const current = await connection.attempt(() => call<JobStatus>('GET', path));
    if (!current) return true;
    job = current;
    show();
    await table.refresh();
    show();
    return isActive(job);
  });

  show();
  const buttons = element(
    'div',
    'row controls',
    control,
    element('button', { class: 'danger', onclick: () => confirmDeletion(job) }, 'Delete'),
    element('button', { onclick: () => openDownloads(job) }, 'Download all'),
    element('button', { class: 'primary', onclick: () => openOutreach(job) }, 'Get outreach list'),
  );
  return [
    heading(job.title, facts, buttons),
    connection.element,
    problem.element,
    ...progress.elements,
    tiles.element,
    table.element,
  ];
}
