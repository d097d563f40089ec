import { expect, it } from 'vitest';
import { planStep } from '../../../../src/unsubscribe/methods/browser/plan.js';
import type { Control } from '../../../../src/unsubscribe/methods/browser/survey.js';

type Sketch = [kind: Control['kind'], label: string, isSet?: boolean];

/** The labels of what would be clicked on a page with one form. */
function clicks(intro: string, ...sketches: Sketch[]) {
  const controls = sketches.map(([kind, label, isSet = false], id) => ({ id, kind, label, isSet, form: 0 }));
  const text = [intro, ...controls.map(({ label }) => label)].join('\n');
  const plan = planStep({ text, controls, forms: [{ text, isSensitive: false }] }, ['Weekly Deals', 'Shop']);
  return plan ? [...plan.toggle, plan.press].map(({ label }) => label) : [];
}

it.each([
  'Cancel unsubscribe',
  "I didn't mean to unsubscribe",
  'Unsubscribed by accident?',
  'Abmeldung rückgängig machen',
  'Annuler la désinscription',
  'Afmelding ongedaan maken',
  'Opt out of targeted advertising',
])('does not press "%s"', (label) => expect(clicks('Done.', ['button', label])).toEqual([]));

it.each([
  'Send me all offers. I can unsubscribe later.',
  'Weekly deals (unsubscribe at any time)',
  'Newsletter erhalten, jederzeit abbestellbar',
  "I don't want to miss a sale",
])('does not tick "%s"', (label) => {
  expect(clicks('Emails', ['checkbox', label], ['checkbox', 'Tips', true], ['button', 'Save'])).toEqual([
    'Tips',
    'Save',
  ]);
});

it.each([
  'Odsubskrybuj',
  '登録を解除する',
  '구독 해지',
  'Abonelikten çık',
  'Darse de baja',
  'Cancelar inscrições',
  'Cancelar assinatura',
])('presses "%s"', (label) => expect(clicks('', ['button', label])).toEqual([label]));

it('does not choose to stay', () => {
  const choices: Sketch[] = [
    ['radio', 'Unsubscribe me'],
    ['radio', 'Do not unsubscribe me'],
  ];
  expect(clicks('Emails', ...choices, ['button', 'Submit'])).toEqual(['Unsubscribe me', 'Submit']);
});

it.each([
  ['Unsubscribed. Would you like to resubscribe?', []],
  ['Did you unsubscribe by mistake?', []],
  ['Unsubscribe? You can resubscribe later.', ['Yes']],
])('answers "%s" with %j', (question, expected) => {
  expect(clicks(question, ['button', 'Yes'])).toEqual(expected);
});

it.each([
  ['Select the emails you no longer want to receive.', 'Deals'],
  ['Unsubscribe from:', 'Deals'],
  ['Uncheck the emails you no longer want to receive.', 'Tips'],
  ['Select the emails you want. To unsubscribe, clear them all.', 'Tips'],
  ['Select the emails you want or click below to unsubscribe.', 'Tips'],
])('under "%s" clicks %s', (intro, topic) => {
  expect(clicks(intro, ['checkbox', 'Tips', true], ['checkbox', 'Deals'], ['button', 'Save'])).toEqual([
    topic,
    'Save',
  ]);
});

it.each([
  ['Odsubskrybuj', 'Odsubskrybuj też od wszystkich maili'],
  ['登録を解除する', '全てのメール配信を停止する'],
  ['Üyelikten ayrıl', 'Tüm e-postalar için üyeliği sonlandır'],
  ['구독 해지', '모든 이메일 구독 해지'],
  ['Cancelar inscrições', 'Cancelar a inscrição de todos os e-mails'],
  ['Unsubscribe', 'Unsubscribe from all future mail'],
])('presses "%s", and does not tick "%s"', (button, box) => {
  expect(clicks('', ['checkbox', box], ['button', button])).toEqual([button]);
});

it.each<[string[], ...Sketch[]]>([
  [['Unsubscribe'], ['button', 'Unsubscribe from all'], ['button', 'Unsubscribe']],
  [
    ['Unsubscribe from Weekly Deals'],
    ['button', 'Unsubscribe from Tips'],
    ['button', 'Unsubscribe from Weekly Deals'],
  ],
  [
    ['Weekly Deals', 'Save'],
    ['checkbox', 'Tips', true],
    ['checkbox', 'Weekly Deals', true],
    ['button', 'Opt out of all'],
    ['button', 'Save'],
  ],
  [
    ['Shop events', 'Tips', 'Save'],
    ['checkbox', 'Shop events', true],
    ['checkbox', 'Tips', true],
    ['button', 'Save'],
  ],
  [
    ['Tips', 'Save'],
    ['checkbox', 'Tips', true],
    ['checkbox', 'Order updates', true],
    ['checkbox', 'Unsubscribe from all'],
    ['button', 'Save'],
  ],
])('leaves no more than it must, by %j', (expected, ...controls) => {
  expect(clicks('Your emails', ...controls)).toEqual(expected);
});
