import { countText } from '../../../../emails/io/report/table/labels.js';
import { type Child, element } from '../../../../shared/page/element.js';
import type { JobStatus } from '../../../api/schemas.js';
import { choice, closeButton, openDialog, valuesOf } from '../parts.js';

const FORMATS = [
  ['xlsx', 'Excel', 'For Excel, Numbers and Google Sheets.'],
  ['csv', 'CSV', 'For most other programs.'],
  ['html', 'Report', 'One web page with the figures and the evidence, to pass on.'],
  ['tsv', 'TSV'],
  ['json', 'JSON'],
  ['jsonl', 'JSON Lines'],
] as const;

export function unfinishedNotice({ state }: JobStatus): Child {
  return (
    state !== 'finished' &&
    element('p', 'notice', 'The search is not finished. You get what it has found so far.')
  );
}

export function openDownloads(job: JobStatus): void {
  const choices = FORMATS.map(([value, label, hint]) =>
    choice({ name: 'format', value, checked: value === 'xlsx' }, label, hint),
  );
  function onsubmit(event: Event): void {
    event.preventDefault();
    element('a', {
      href: `/v1/jobs/${job.id}/results?format=${valuesOf(form).format}`,
      download: true,
    }).click();
    dialog.close();
  }
  const form = element(
    'form',
    { class: 'stack', onsubmit },
    element('fieldset', 'boxed', element('legend', 'unseen', 'Format'), ...choices),
    element('div', 'row buttons', closeButton('Cancel'), element('button', 'primary', 'Download')),
  );
  const dialog = openDialog(
    'Download the full list',
    element('p', '', `${countText(job.rows, 'row')}, with your own columns and your choices.`),
    unfinishedNotice(job),
    form,
  );
}
