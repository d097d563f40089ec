import { expect, it } from 'vitest';
import { findConfirmation } from '../../../../src/unsubscribe/methods/browser/confirmation.js';

it.each([
  'You have been unsubscribed.',
  'You’ve been successfully unsubscribed from our list',
  "You're unsubscribed!",
  'ada@mailbox.test has been removed from this list.',
  'You have been unsubscribed and will not hear from us again.',
  'Unsubscribe Successful',
  'Sie wurden erfolgreich vom Newsletter abgemeldet.',
  'Vous avez bien été désabonné.',
  'Te has dado de baja.',
  'Sei stato disiscritto.',
  'Je bent nu afgemeld.',
  'Zostałeś wypisany.',
  'Вы успешно отписались.',
  '配信を停止しました。',
  '退订成功',
])('takes "%s" as evidence', (sentence) => {
  expect(findConfirmation(`Shop\n${sentence}\nNot what you wanted?`)).toBe(sentence);
});

it.each([
  'You are not unsubscribed.',
  "You haven't been unsubscribed yet.",
  'You could not be successfully unsubscribed.',
  'You will be unsubscribed.',
  'Click below and you will be successfully unsubscribed.',
  'You will be unsubscribed successfully.',
  'You have opted out of the sale of your personal data.',
  'You are opted out of tracking cookies.',
  'Once you have been unsubscribed, we stop.',
  'If you have unsubscribed by mistake, click here.',
  'Click below to confirm you are unsubscribed.',
  'Are you sure you are unsubscribed?',
  'Unsubscribe unsuccessful',
  'Offers: subscribed\nUnsubscribed',
  'Sie wurden nicht abgemeldet.',
  'Sie sind im Begriff, abgemeldet zu werden.',
  "Vous n'êtes pas désabonné.",
  'No te has dado de baja.',
  'Thank you!',
])('does not take "%s"', (text) => expect(findConfirmation(text)).toBeUndefined());
