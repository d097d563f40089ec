import { element } from '../../../../shared/page/element.js';
import { choice, type Values } from '../parts.js';

const DEPTHS = [
  ['quick', 'Quick', 'The homepage and the contact pages.'],
  ['standard', 'Standard', 'Also opens a site in a browser, where it needs one. Right for most lists.'],
  ['thorough', 'Thorough', 'Up to 25 pages of each site that shows no address. Slower.'],
] as const;

const EXTRAS = [
  [
    'profile',
    'Find people too',
    "The owner's name and role and the postal address, where the site gives them.",
  ],
  ['skip_existing', 'Skip rows that have an email', 'They keep the address that they came with.'],
  ['fresh', 'Read every site again', 'Otherwise a site that was read lately is answered from memory.'],
] as const;

export function searchChoices(values: Values, hasBrowser: boolean): HTMLElement {
  const depths = DEPTHS.filter(([value]) => hasBrowser || value !== 'standard').map(([value, label, hint]) =>
    choice({ name: 'depth', value, checked: value === values.depth }, label, hint),
  );
  const extras = EXTRAS.map(([name, label, hint]) => choice({ name, checked: !!values[name] }, label, hint));
  const group = (title: string, choices: HTMLElement[]): HTMLElement =>
    element('fieldset', 'boxed', element('legend', '', title), ...choices);
  return element(
    'section',
    'card panel',
    element('h2', '', '2. Choose how to search'),
    element('div', 'pair', group('How deep', depths), group('What else', extras)),
  );
}

/** What the choices mean to the API. */
export function searchOptions({ depth, profile, skip_existing, fresh }: Values): object {
  return {
    browser: depth !== 'quick',
    thorough: depth === 'thorough',
    profile: !!profile,
    skip_existing,
    fresh,
  };
}
