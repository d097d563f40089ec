import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readMessage } from '../../../src/unsubscribe/message/message.js';
import { transactionalKind } from '../../../src/unsubscribe/transactional/classifier.js';
import { type Fields, letter, oneClick } from '../support/letters.js';

/** Every message comes from news@shop.test with one-click headers, which speaks against it. */
const kindOf = async (fields: Fields, body?: string) =>
  transactionalKind(
    await readMessage(Buffer.from(letter({ ...oneClick('https://shop.test/u'), ...fields }, body))),
  );

it.each([
  ['Security alert: new sign-in', 'security'],
  ['481516 is your code', 'security'],
  ['Ihr Passwort wurde geändert', 'security'],
  ['Оповещение системы безопасности', 'security'],
  ['Your receipt from Shop', 'billing'],
  ['Your March statement is ready', 'billing'],
  ['Votre facture du 3 mars', 'billing'],
  ['Seu pagamento foi aprovado', 'billing'],
  ['Order 40417 confirmed', 'order'],
  ['Your order of "Sugar-free syrup, 50% less salt" has shipped', 'delivery'],
  ['Tu pedido está en camino', 'order'],
  ['Potwierdzenie zamówienia nr 40417', 'order'],
  ['ご注文の確認', 'order'],
  ['Ihr Paket kommt heute', 'delivery'],
  ['Je pakket is onderweg', 'delivery'],
  ['您的包裹已送达', 'delivery'],
  ['Reminder: your appointment on Tuesday', 'appointment'],
  ['Conferma della tua prenotazione', 'appointment'],
  ['Scheduled maintenance on 4 May', 'service'],
  ['Planned fibre works in your street', 'service'],
  ['Maintenance completed: the east cluster', 'service'],
  ["We're updating our privacy policy", 'service'],
  ['Your subscription will renew soon', 'service'],
  ['Someone signed in to your account', 'security'],
  ['Notice of a data breach', 'security'],
  ['A charge of $54.20 on your card', 'billing'],
  ["We couldn't process your payment", 'billing'],
  ['Your tax documents are available', 'billing'],
  ['Your purchase from Woolery', 'order'],
  ['Ihre Bestellung bei Wollerei', 'order'],
  ['Your flight to Oslo is tomorrow', 'appointment'],
  ['Puffin Air, booking code QWZRTK', 'appointment'],
  ['Buchungscode QWZRTK', 'appointment'],
  ['Your ticketing is complete', 'appointment'],
  ['You just made a transfer', 'billing'],
  ['Overdraft warning', 'billing'],
  ['You are nearing your spending limit', 'billing'],
  ['Your bills are due', 'billing'],
  ['Your e-bill is available', 'billing'],
  ['Refill ready at the Elm Street pharmacy', 'delivery'],
  ['Ihre Sendung ist gleich da', 'delivery'],
  ['Your mailbox is nearly full', 'service'],
  ['Changes to the cardholder agreement', 'service'],
  ['Änderung unserer AGB', 'service'],
  ['Mise à jour de nos conditions', 'service'],
  ['Actualización de nuestros términos', 'service'],
  ['利用規約の改定', 'service'],
  ['회원 약관 개정', 'service'],
  ['Your recovery phone was changed', 'security'],
])('keeps "%s" as %s', async (Subject, kind) => expect(await kindOf({ Subject })).toBe(kind));

it.each([
  '20% off your order',
  'Free delivery on your next order',
  'Complete your order: the basket is waiting',
  'How was your order?',
  'Your weekly digest',
  'How to reset a password, and 9 more tips',
  'Our new range has arrived',
  'Spring maintenance checklist for your home',
  'A gift card for $19.99',
  'Your ticket to better sleep',
  'What the latest data breach means for you',
  'Your recovery starts with new updates to our gym',
  'Der Frühling ist da',
  'Ten ways to cut your bills',
  'Gratis Versand für Ihre Bestellung',
  'Livraison offerte sur votre commande',
  '10 € de descuento en tu pedido',
  'ご注文で使えるクーポンのお知らせ',
])('takes "%s" for marketing', async (Subject) => expect(await kindOf({ Subject })).toBeUndefined());

it('goes by the body and the sender where the subject says nothing', async () => {
  const receipt = '<p>Order number: <b>40417</b></p><p>Total: &euro;12.50</p><p>20% off next time!</p>';
  const fields = { Subject: 'Thank you, Ada', From: 'orders@shop.test' };
  expect(await kindOf(fields, receipt)).toBe('order');
  expect(await kindOf(fields, '<p>Quote your order number when you call.</p>')).toBeUndefined();
  const markup = '<script type="application/ld+json">{"@type": "LodgingReservation"}</script>';
  expect(await kindOf({ Subject: 'See you soon' }, markup)).toBe('appointment');
});

it.each([
  ['We took a payment of £18.40 today.', 'billing'],
  ['Your water bill is attached.', 'billing'],
  ['If you have already paid, ignore this.', 'billing'],
  ['Record locator: QWZRTK', 'appointment'],
  ['Itinerary number 40417', 'appointment'],
  ['No action is needed from you.', 'service'],
])('counts "%s" in the body towards %s', async (body, kind) => {
  const fields = { Subject: 'Hello, Ada', From: 'ebill@shop.test' };
  expect(await kindOf(fields, body)).toBe(kind);
  expect(await kindOf(fields, 'Have your booking reference at hand.')).toBeUndefined();
});

it.each([
  ['Woolmail and Mail.test join forces', 'hello@shop.test'],
  ['A slow recovery for wool prices', 'hello@shop.test'],
  ['Upcoming events at the lodge', 'reservations@shop.test'],
  ['Insights for the spring', 'accounts@shop.test'],
  ['Знакомьтесь: наша команда', 'booking@shop.test'],
])('takes "%s" for marketing though it offers no way out', async (Subject, From) => {
  const message = await readMessage(Buffer.from(letter({ Subject, From }, 'Good morning.')));
  expect(transactionalKind(message)).toBeUndefined();
});

it("tells a friend's mail through an alias from a newsletter through it", async () => {
  const relayed = { Subject: 'Lunch', 'X-SimpleLogin-Unsub-Behaviour': 'alias-disable' };
  expect(await kindOf(relayed)).toBe('alias');
  expect(await kindOf(relayed, '<a href="https://shop.test/u">Unsubscribe</a>')).toBeUndefined();
});

it('judges any text without an error', () =>
  fc.assert(
    fc.asyncProperty(
      fc.string({ unit: 'grapheme' }),
      fc.string({ unit: 'binary' }),
      async (Subject, body) => {
        expect(['string', 'undefined']).toContain(typeof (await kindOf({ Subject }, body)));
      },
    ),
    { seed: 20, numRuns: 50 },
  ));
