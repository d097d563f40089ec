import { expect, it } from 'vitest';
import { searchUrl } from '../../../src/listings/sources/addresses.js';

it.each([
  [
    ' www.bizbuysell.com/texas-businesses-for-sale/?q=abc#top',
    'https://www.bizbuysell.com/texas-businesses-for-sale/?q=abc',
  ],
  ['https://www.bizquest.com/delis/', 'https://www.bizquest.com/delis/'],
])('takes %j as a search', (typed, url) => expect(searchUrl(typed)).toBe(url));

it.each([
  ['https://market.example/delis/', /neither BizBuySell nor BizQuest/],
  ['https://bizbuysell.com.example/delis/', /neither/],
  ['file:///delis.html', /not a web address/],
  ['https://www.bizbuysell.com', /the homepage/],
  ['https://pat:secret@www.bizquest.com/delis/', /^Leave the user name and password out of the URL.$/],
])('refuses %j', (typed, message) => expect(() => searchUrl(typed)).toThrow(message));
