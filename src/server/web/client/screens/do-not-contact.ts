import { countText, numberText } from '../../../../emails/io/report/table/labels.js';
import { type Child, element } from '../../../../shared/page/element.js';
import { field, fill, heading, Problem, toast } from '../parts.js';
import { call, withQuery } from '../server-calls.js';

const PATH = '/v1/do-not-contact';
const SHOWN_ENTRIES = 100;

function addForm(problem: Problem, reload: () => Promise<void>): HTMLElement {
  const placeholder = 'jo@acme.example\nbakery.example';
  const text = element('textarea', { rows: 3, required: true, spellcheck: 'false', placeholder });
  const picker = element('input', { type: 'file', hidden: true });
  const remarks = element('div', { class: 'stack', 'aria-live': 'polite' });

  async function add(list = new Blob()): Promise<void> {
    const { added, notes } = await call<{ added: number; notes: string[] }>('POST', PATH, list);
    toast(added > 0 ? `Added ${countText(added, 'entry', 'entries')}.` : 'Already on the list.');
    fill(remarks, ...notes.map((note) => element('p', 'notice', note)));
    form.reset();
    await reload();
  }

  picker.onchange = () => problem.attempt(() => add(picker.files?.[0])).then(() => (picker.value = ''));
  const importer = element('button', { type: 'button', onclick: () => picker.click() }, 'Import a file');
  const form = element(
    'form',
    { class: 'card panel', onsubmit: problem.handler(() => add(new Blob([text.value]))) },
    field('Addresses or domains, one to a line', text),
    remarks,
    element('div', 'row buttons', picker, importer, element('button', 'primary', 'Add')),
  );
  return form;
}

export async function doNotContactScreen(): Promise<Child[]> {
  const [problem, place, title] = [new Problem(), element('div', 'stack'), element('h2', { tabindex: -1 })];
  const search = element('input', {
    type: 'search',
    'aria-label': 'Search the list',
    placeholder: 'Search',
    oninput: show,
  });
  let entries: string[] = [];

  function entryLine(entry: string): HTMLElement {
    const onclick = problem.handler(async () => {
      await call('DELETE', withQuery(PATH, { entry }));
      toast(`Removed ${entry}.`);
      await reload();
      title.focus();
    });
    const kind = !/[@/]/.test(entry) && element('span', 'quiet', ' and every address there');
    return element(
      'li',
      '',
      element('div', '', entry, kind),
      element('button', { onclick, 'aria-label': `Remove ${entry}` }, 'Remove'),
    );
  }

  function show(): void {
    const matches = entries.filter((entry) => entry.includes(search.value.trim().toLowerCase()));
    const more = matches.length - SHOWN_ENTRIES;
    title.textContent = countText(entries.length, 'entry', 'entries');
    search.hidden = entries.length === 0;
    fill(
      place,
      matches.length === 0
        ? element('p', 'card empty', entries.length > 0 ? 'No entry matches.' : 'Nobody is on the list yet.')
        : element('ul', 'card entries', ...matches.slice(0, SHOWN_ENTRIES).map(entryLine)),
      more > 0 && element('p', 'quiet', `${numberText(more)} more. Search to find one.`),
    );
  }

  async function reload(): Promise<void> {
    entries = (await call<{ entries: string[] }>('GET', PATH)).entries.toReversed();
    show();
  }

  await reload();
  return [
    heading(
      'Do not contact',
      'These addresses and domains are left out of every look-up and of every list, old or new.',
    ),
    addForm(problem, reload),
    problem.element,
    element('div', 'row spread', title, search),
    place,
  ];
}
