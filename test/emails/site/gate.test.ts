import { expect, test } from 'vitest';
import { Gate } from '../../../src/emails/site/gate.js';

const gate = new Gate({ block: ['acme.com'], allowPrivate: false });
const refusalOf = (host: string) => gate.refusalOf(`http://${host}/`);

test.each([
  'm.facebook.com',
  'X.com',
  'yelp.co.uk',
  'tripadvisor.com.au',
  'pinterest.de',
  'youtu.be',
  'shop.acme.com',
])('blocks %s', (host) => expect(refusalOf(host)).toBe('blocklisted'));

test.each([
  '127.1',
  '2130706433',
  '10.0.0.1',
  '100.64.0.1',
  '0.0.0.0',
  '[::1]',
  '[::ffff:192.168.0.1]',
  '[fd00::1]',
  'localhost',
  'nas.local',
  'intranet',
])('takes %s as private', (host) => expect(refusalOf(host)).toBe('private_address'));

test.each(['fedex.com', 'x.org', 'facebook-tips.com', 'yelp.acme.org', 'notacme.com', '1and1.com'])(
  'allows %s',
  (host) => {
    expect(refusalOf(host)).toBeUndefined();
  },
);
