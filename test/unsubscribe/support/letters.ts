import { DkimKey } from '../../../src/unsubscribe/demo/loopback/dkim-key.js';

export const ADA = 'ada@mailbox.test';
export const KEY = new DkimKey();

export type Fields = Record<string, string | undefined>;

let written = 0;

/** A message from news@shop.test to Ada, unless `fields` say otherwise. An undefined field is left out. */
export function letter(fields: Fields = {}, body = '<p>Our news.</p>') {
  const all = {
    From: 'Shop <news@shop.test>',
    To: ADA,
    Subject: 'Confidential sale',
    'Message-ID': `<${++written}@letters.test>`,
    'Content-Type': 'text/html; charset=utf-8',
    ...fields,
  };
  const lines = Object.entries(all).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}: ${value}`,
  );
  return `${lines.join('\r\n')}\r\n\r\n${body}\r\n`;
}

/** The same, signed by the domain in its From. */
export function signed(fields: Fields = {}, body?: string) {
  return KEY.sign(letter(fields, body), /@([\w.-]+)>?$/.exec(fields.From ?? '@shop.test')![1]!);
}

export function oneClick(url: string, ...others: string[]): Fields {
  return {
    'List-Unsubscribe': [...others, url].map((uri) => `<${uri}>`).join(', '),
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
}
