import type { ResultFields } from '../../../../emails/index.js';
import { evidenceOf } from '../../../../emails/io/report/table/evidence.js';
import { statusMark } from '../../../../emails/io/report/table/row-cells.js';
import { tableRow } from '../../../../emails/io/report/table/table-row.js';
import { type Child, element } from '../../../../shared/page/element.js';
import { choice, field, fill, heading, Problem, toast, type Values, valuesOf } from '../parts.js';
import { call, withQuery } from '../server-calls.js';

/** Kept in the history, not in the address: a link from another site must not start a search. */
interface LastLookUp {
  values: Values;
  result: ResultFields;
}

function resultCard({ values: { website = '' }, result }: LastLookUp): HTMLElement {
  const row = tableRow({ index: 0, name: '', website }, result);
  const email = result.best_email;
  const copy = (): Promise<void> => navigator.clipboard.writeText(email ?? '').then(() => toast('Copied.'));
  return element(
    'section',
    'card panel',
    element(
      'div',
      'row spread',
      element(
        'div',
        '',
        element('h2', 'quiet', row.name || website),
        element('p', 'answer', email ?? 'No email found'),
      ),
      // The clipboard is closed to a page that came over plain HTTP from another machine.
      element(
        'div',
        'row',
        statusMark(row),
        email && isSecureContext && element('button', { onclick: copy }, 'Copy'),
      ),
    ),
    evidenceOf(row),
  );
}

export function lookUpScreen(): Child[] {
  const last = history.state as LastLookUp | null;
  const [problem, place] = [
    new Problem(),
    element('div', { 'aria-live': 'polite' }, last && resultCard(last)),
  ];
  const { website, profile, thorough } = last?.values ?? { profile: 'on' };

  async function search(): Promise<void> {
    const values = valuesOf(form);
    fill(
      place,
      element(
        'div',
        'card empty',
        `Reading ${values.website}…`,
        element('progress', { 'aria-label': 'Searching' }),
      ),
    );
    const path = withQuery('/v1/lookup', { profile: false, thorough: false, ...values });
    const result = await call<ResultFields>('GET', path).finally(() => fill(place));
    history.replaceState({ values, result } satisfies LastLookUp, '');
    fill(place, resultCard({ values, result }));
  }

  const input = element('input', {
    name: 'website',
    value: website,
    placeholder: 'acme.example',
    required: true,
    inputmode: 'url',
    autocapitalize: 'off',
    spellcheck: 'false',
  });
  const form = element(
    'form',
    { class: 'card panel', onsubmit: problem.handler(search) },
    element('div', 'fields', field('Website', input), element('button', 'primary', 'Find email')),
    element(
      'div',
      'fields',
      choice({ name: 'profile', checked: !!profile }, 'Find people too'),
      choice({ name: 'thorough', checked: !!thorough }, 'Search up to 25 pages'),
    ),
  );
  return [
    heading(
      'Look up one site',
      'The email, the phone and the people of one business. It goes ahead of running lists.',
    ),
    form,
    problem.element,
    place,
  ];
}
