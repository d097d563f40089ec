import { expect, it } from 'vitest';
import { readPage } from '../../../src/listings/page/read-page.js';
import { jsonLd, state } from './markup.js';

const expectPlace = (markup: string, city: string | null, state: string | null) =>
  expect(readPage(`<p>Price: $9,000</p><p>Cash Flow: $3,000</p>${markup}`)).toMatchObject({
    listing: { city, state },
  });

it.each([
  ['<dl><dt>City</dt><dd>Waco</dd><dt>State</dt><dd>Texas</dd></dl>', 'Waco', 'TX'],
  ['<p>State/Province: TX</p><p>City: Waco</p><p>Country: United States</p>', 'Waco', 'TX'],
  ['<p>City: Waco | State: TX</p>', 'Waco', 'TX'],
  ['<p>City/State: Waco, TX</p>', 'Waco', 'TX'],
  ['<p>City: Waco, TX</p>', 'Waco', 'TX'],
  ['<p>Location: Texas</p><p>City: Waco</p>', 'Waco', 'TX'],
  ['<p>Location: Strip mall</p><p>City: Waco</p><p>State: TX</p>', 'Waco', 'TX'],
  ['<p>City: Confidential</p><p>State: TX</p>', null, 'TX'],
  ['<p>State: TX</p>', null, 'TX'],
  ['<p>City: Washington</p>', null, null],
  ['<p>Location: Texas</p><form><label>City:</label> <input><label>Zip</label><input></form>', null, 'TX'],
  ['<p>Location: Macon, Georgia</p>', 'Macon', 'GA'],
  ['<p>Location: Lebanon, PA, USA</p>', 'Lebanon', 'PA'],
  ['<p>Location: Ontario, CA</p>', 'Ontario', 'CA'],
  ['<p>Location: Vancouver, WA</p>', 'Vancouver', 'WA'],
  ['<p>Location: Ponce, Puerto Rico</p><p>Country: Puerto Rico</p>', 'Ponce', 'PR'],
])('reads the place in %s', expectPlace);

it.each([
  '<p>Location: Tbilisi, Georgia</p>',
  '<p>Location: Batumi, Adjara, Georgia</p><div class="location">Georgia</div>',
  '<p>Location: Perth, WA</p>',
  '<p>Location: Berlin, DE</p>',
  '<p>Location: Salem, TN, India</p>',
  '<p>Location: Albany, WA, AU</p>',
  '<p>Location: Florida, Uruguay</p>',
  '<p>City: Albany</p><p>State: WA</p><p>Country: Australia</p>',
  jsonLd({ offers: { availableAtOrFrom: { address: { addressRegion: 'Georgia', addressCountry: 'GE' } } } }),
  state({ city: 'Albany', region: 'WA', country: 'AU' }),
])('takes no US state from %s', (markup) => expectPlace(markup, null, null));
