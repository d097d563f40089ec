import { numberText } from '../../../../emails/io/report/table/labels.js';
import { type Child, element } from '../../../../shared/page/element.js';
import type { JobStatus } from '../../../api/schemas.js';
import { field, heading, Problem } from '../parts.js';
import { call, withQuery } from '../server-calls.js';
import { followJobs } from './lists.js';
import { pastedSites } from './pasted-sites.js';

const RECENT_LISTS = 4;

async function upload(file: Blob, name: string): Promise<void> {
  const { id } = await call<{ id: string }>('POST', withQuery('/app/uploads', { name }), file);
  location.assign(`/new/${id}`);
}

/** Sites typed in one line get a line each. Anything else, such as cells from a sheet, is read as a file is. */
function uploadPasted(text: string): Promise<void> {
  const words = pastedSites(text);
  if (words.length === 0) return upload(new Blob([text]), 'Pasted list');
  const more = words.length > 1 ? ` and ${numberText(words.length - 1)} more` : '';
  return upload(new Blob([['website', ...words].join('\n')]), `${words[0]?.slice(0, 60)}${more}`);
}

function dropZone(problem: Problem): HTMLElement {
  const picker = element('input', { type: 'file', hidden: true });
  const button = element('button', { class: 'primary', onclick: () => picker.click() }, 'Choose a file');
  const title = element('h2', '', 'Drop a file here');
  const zone = element(
    'section',
    'card drop',
    title,
    element('p', 'quiet', 'Excel, CSV, JSON or plain text, with a column of websites'),
    button,
    picker,
  );
  async function take(files: FileList | null | undefined): Promise<void> {
    const [file, second] = Array.from(files ?? []);
    if (!file) return;
    title.textContent = `Reading ${file.name}…`;
    await problem.attempt(() =>
      second ? Promise.reject(new Error('Drop one file at a time.')) : upload(file, file.name),
    );
    title.textContent = 'Drop a file here';
    picker.value = '';
  }
  picker.addEventListener('change', () => void take(picker.files));
  // The whole window takes the file: a near miss would have the browser open it instead.
  for (const name of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      zone.classList.toggle('over', name === 'dragover');
      if (name === 'drop') void take(event.dataTransfer.files);
    });
  }
  return zone;
}

function pasteForm(problem: Problem): HTMLElement {
  const placeholder = 'acme.example\nhttps://www.bakery.example\n…or cells copied from a sheet';
  const text = element('textarea', { rows: 6, required: true, spellcheck: 'false', placeholder });
  return element(
    'form',
    { class: 'card panel', onsubmit: problem.handler(() => uploadPasted(text.value)) },
    field('Or paste websites', text),
    element('div', 'row buttons', element('button', '', 'Continue')),
  );
}

function sampleOffer(problem: Problem): HTMLElement {
  const onclick = problem.handler(async () => {
    location.assign(`/lists/${(await call<JobStatus>('POST', '/app/sample')).id}`);
  });
  return element(
    'section',
    'card panel',
    element(
      'div',
      'row spread',
      element(
        'div',
        '',
        element('h2', '', 'No list at hand?'),
        element('p', 'quiet', 'Try a dozen invented businesses. It takes seconds, and needs no network.'),
      ),
      element('button', { onclick }, 'Try the sample list'),
    ),
  );
}

export function startScreen(): Child[] {
  const [problem, connection, recent] = [new Problem(), new Problem(), element('div')];
  followJobs(recent, connection, RECENT_LISTS);
  return [
    heading(
      'Find the email of every business on your list',
      "leadsieve reads each business's own website. Every row comes back with the address and the page that shows it. Nothing is guessed.",
    ),
    problem.element,
    element('div', 'pair', dropZone(problem), pasteForm(problem)),
    sampleOffer(problem),
    element('section', 'stack', element('h2', '', 'Recent lists'), connection.element, recent),
  ];
}
