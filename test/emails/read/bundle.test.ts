import { expect, test } from 'vitest';
import { readBundle } from '../../../src/emails/read/bundle.js';

const SITE = 'https://tarnwoodjoinery.com/';
const addressesIn = (code: string) =>
  readBundle(code, SITE, SITE)?.emails.map(({ email, confidence }) => `${email} ${confidence}`);

test.each([
  ['h("p",null,"Write to info@tarnwoodjoinery.com")', 'info@tarnwoodjoinery.com medium'],
  ['t(3," TarnwoodJoinery@gmail.com ")', 'tarnwoodjoinery@gmail.com medium'],
  ['["href","mailto:okafor71@gmail.com"]', 'okafor71@gmail.com low'],
  ['x="</script><p>info@tarnwoodjoinery.com</p>"', 'info@tarnwoodjoinery.com medium'],
])('%s gives %s', (code, address) => expect(addressesIn(code)).toEqual([address]));

test.each([
  ["a library's banner", '/*! tiny-slide (c) Ana Voss <ana.voss@gmail.com> */'],
  ["a package's author", 'e.exports={name:"slide",author:"Ana Voss <ana.voss@gmail.com>"}'],
  ["a library's help desk", 'warn("Write to ",{href:"mailto:support@chartwright.io"})'],
  ["the site maker's link", 'h("p",null,"Made by ",h("a",{href:"mailto:ana.voss@gmail.com"},"Ana"))'],
  ['links to several people', 'a={href:"mailto:ana.voss@gmail.com"},b={href:"mailto:li.wen@gmail.com"}'],
  ["a form's hint", 'h("input",{placeholder:"info@tarnwoodjoinery.com"})'],
  ['a log-in check', 'if(user.email==="tarnwoodjoinery@gmail.com")admin()'],
  ['a version', 'import("https://cdn.test/react@18.2.0/index.js")'],
])('%s gives nothing', (_, code) => expect(addressesIn(code)).toBeUndefined());
