import { countText, labelOf, numberText } from '../../../../emails/io/report/table/labels.js';
import { LEFT_OUT } from '../../../../emails/outreach/left-out.js';
import { type Child, element } from '../../../../shared/page/element.js';
import type { Outreach } from '../../../api/outreach-routes.js';
import type { JobStatus } from '../../../api/schemas.js';
import { choice, closeButton, field, fill, menu, openDialog, Problem, valuesOf } from '../parts.js';
import { call } from '../server-calls.js';
import { unfinishedNotice } from './downloads.js';

const TARGETS: [string, string][] = [
  ['csv', 'Any mail tool (CSV)'],
  ['instantly', 'Instantly'],
  ['smartlead', 'Smartlead'],
  ['lemlist', 'lemlist'],
  ['hubspot', 'HubSpot'],
  ['xlsx', 'Excel'],
];

const ALLOWANCES = {
  low_grade: 'Addresses with a low grade',
  back_office: 'Mailboxes for invoices, jobs or privacy',
  redirected: 'Sites that lead to another site',
  no_solicitation: 'Sites that want no sales mail',
  closed: 'Businesses that your list marks as closed',
};

const REASONS = new Map<string, string>(Object.entries(LEFT_OUT));

function tally({ written, left_out }: Outreach): Child[] {
  const lines = Object.entries(left_out)
    .sort((a, b) => b[1] - a[1])
    .map(([reason, rows]) =>
      element(
        'li',
        '',
        element(
          'span',
          'quiet',
          `Left out: ${(REASONS.get(reason) ?? labelOf(reason)).replace(/^./, (first) => first.toLowerCase())}`,
        ),
        element('b', '', numberText(rows)),
      ),
    );
  return [
    element('p', 'answer', `${countText(written, 'address', 'addresses')} ready to send`),
    lines.length > 0 && element('ul', 'tally', ...lines),
  ];
}

function ruleFields(): Child[] {
  const allowances = Object.entries(ALLOWANCES).map(([name, label]) => choice({ name }, label));
  return [
    field('Make the file for', menu('target', TARGETS)),
    choice(
      { name: 'only_new' },
      'Only new addresses',
      'Leaves out those that you have downloaded for outreach before.',
    ),
    choice({ name: 'prefer_person' }, "Prefer the named person's own address"),
    element(
      'details',
      '',
      element('summary', '', 'Include more'),
      element(
        'fieldset',
        { 'aria-label': 'Include more' },
        choice({ name: 'all_addresses' }, 'Every address of a business'),
        ...allowances,
      ),
    ),
  ];
}

/** The counts follow the choices. Only a download counts as sent, for a later "only new". */
export function openOutreach(job: JobStatus): void {
  const [problem, counts] = [new Problem(), element('div', { class: 'stack tight', 'aria-live': 'polite' })];
  let counting = new AbortController();

  function make(history: boolean): Promise<Outreach> {
    const { target = 'csv', only_new, prefer_person, all_addresses, ...allowed } = valuesOf(form);
    const file = ['csv', 'xlsx'].includes(target) ? { format: target } : { for: target };
    const rules = { ...file, only_new, prefer_person, all_addresses, allow: Object.keys(allowed), history };
    counting.abort();
    counting = new AbortController();
    return call('POST', `/v1/jobs/${job.id}/outreach`, rules, history ? undefined : counting.signal);
  }

  async function count(): Promise<void> {
    counts.ariaBusy = 'true';
    const outreach = await problem.attempt(() => make(false));
    if (!outreach) return;
    fill(counts, ...tally(outreach));
    counts.ariaBusy = null;
  }

  async function download(): Promise<void> {
    const outreach = await make(true);
    const again = element('a', { class: 'button', href: outreach.file, download: true }, 'Download again');
    const rejects = element(
      'a',
      { class: 'button', href: outreach.rejects, download: true },
      'Rows left out',
    );
    const done = closeButton('Done');
    fill(counts, ...tally(outreach), element('p', '', 'The file is in your downloads.'));
    counts.ariaBusy = null;
    form.replaceWith(element('div', 'row buttons', rejects, again, done));
    again.click();
    done.focus();
  }

  const form = element(
    'form',
    { class: 'stack', onchange: count, onsubmit: problem.handler(download) },
    ...ruleFields(),
    problem.element,
    element('div', 'row buttons', closeButton('Cancel'), element('button', 'primary', 'Download')),
  );
  fill(counts, element('p', 'answer', 'Counting…'));
  openDialog('Outreach list', unfinishedNotice(job), counts, form).addEventListener('close', () =>
    counting.abort(),
  );
  void count();
}
