import { describe, expect, it } from 'vitest';
import { readSignals } from '../../../src/listings/signals/signals.js';
import { jsonLd, prose, read, state } from './markup.js';

describe('known pitfalls', () => {
  it('passes over a note between label and value', () => {
    expect(read('<p>Cash Flow (SDE): $120,000</p>').cash_flow_sde).toBe(120_000);
    expect(read('<p><b>Cash Flow</b> <i>(SDE)</i>: <b>$120,000</b></p>').cash_flow_sde).toBe(120_000);
    expect(read(prose("It has Seller's Discretionary Earnings (SDE) of $120,000.")).cash_flow_sde).toBe(
      120_000,
    );
  });

  it('takes a colon or a space after a label', () => {
    for (const line of [
      'Established: 1930',
      'Established:1930',
      '<b>Established</b> 1930',
      'Established 1930',
    ]) {
      expect(read(`<p>${line}</p><p>Price: $5,000</p>`).year_established, line).toBe(1930);
    }
  });

  it('multiplies K and M', () => {
    expect(read('<p>Cash Flow: $178K</p><p>Gross Revenue: $1.2M</p>')).toMatchObject({
      cash_flow_sde: 178_000,
      revenue: 1_200_000,
    });
  });

  it.each(['SDE of ~$178K', 'SDE is $178K', 'cash flow was $178,000', 'SDE at about $178K', '$178K in SDE'])(
    'reads %j',
    (words) => {
      expect(read(prose(`A deli with ${words}.`))).toMatchObject({
        cash_flow_sde: 178_000,
        field_sources: { cash_flow_sde: 'description' },
      });
    },
  );

  it('reads values that are only in the fields', () => {
    expect(read(`${prose('A deli.')}<dl><dt>Employees:</dt><dd>4</dd></dl>`)).toMatchObject({
      employees: 4,
      field_sources: { employees: 'dom' },
    });
  });

  it('takes no price for a year', () => {
    const box = (year: string) =>
      `<div><span>Established:</span><span class="price">$1,999,950</span>${year}</div><p>Revenue: $9,000</p>`;
    expect(read(box('')).year_established).toBeNull();
    expect(read(box('<span>1999</span>')).year_established).toBe(1999);
    expect(
      read('<div><span class="price">$1,999,950</span><span>Established:</span><span>1987</span></div>')
        .year_established,
    ).toBe(1987);
  });

  it('appends the fields that signals are stated in to the description', () => {
    const listing = read(
      `${prose('A deli.')}<dl><dt>Financing:</dt><dd><p>Seller financing available</p><p>10% down</p></dd><dt>Reason for Selling:</dt><dd>Health concerns</dd></dl>`,
    );
    expect(listing.description_text).toBe(
      'A deli.\nFinancing: Seller financing available 10% down\nReason for Selling: Health concerns',
    );
    expect(readSignals({ ...listing, reason_for_selling: null }, 2026)).toMatchObject({
      reason_for_sale: { value: 'health' },
      seller_financing: { value: 'offered' },
    });
  });
});

describe('layers', () => {
  it('prefers a labelled field to the description, wherever it stands', () => {
    const listing = read(
      `${prose('Revenue: $120,000<br>It has an SDE of $40,000.')}<dl><dt>Gross Income</dt><dd>$350,000</dd><dt>Cash Flow</dt><dd>Not Disclosed</dd></dl>`,
    );
    expect(listing).toMatchObject({ revenue: 350_000, cash_flow_sde: null });
  });

  it('finds the description by its heading', () => {
    const listing = read(
      '<h2>Business Description</h2><p>A deli that has served the same corner for decades.</p><p>Revenue: $120,000</p><h2>Figures</h2><p>Revenue: $350,000</p>',
    );
    expect(listing).toMatchObject({
      revenue: 350_000,
      description_text: 'A deli that has served the same corner for decades.\nRevenue: $120,000',
    });
  });

  it('reads the app state first, where 0 is a blank', () => {
    const listing = read(
      `${state({ heading: 'Deli', yearEstablished: 2020, ffe: 0, city: 'Ada', cityConfidential: true, region: 'OK' })}<dl><dt>Years in Operation</dt><dd>5</dd></dl>`,
    );
    expect(listing).toMatchObject({
      title: 'Deli',
      year_established: 2020,
      ffe: null,
      city: null,
      state: 'OK',
      field_sources: { year_established: 'app_state' },
    });
  });

  it("reads JSON-LD with raw tabs, and neither a similar listing's price nor the broker's address", () => {
    const place = (addressLocality: string, addressRegion: string) => ({
      address: { addressLocality, addressRegion },
    });
    const offers = {
      offeredBy: place('Tampa', 'FL'),
      price: 250000,
      availableAtOrFrom: place('Ada', 'Oklahoma'),
    };
    const script = jsonLd({
      isSimilarTo: [{ offers: { price: 9 } }],
      category: 'Delis',
      description: 'A TAB deli',
      offers,
    });
    expect(read(script.replace('TAB', '\t'))).toMatchObject({
      asking_price: 250_000,
      city: 'Ada',
      state: 'OK',
      industry: 'Delis',
      description_text: 'A deli',
    });
  });

  it("does not take an offer's price that is the revenue", () => {
    expect(read(`${jsonLd({ offers: { price: 800000 } })}<p>Revenue: $800,000</p>`).asking_price).toBeNull();
    expect(read(`${jsonLd({ offers: { price: 800000 } })}<p>Asking Price: $300,000</p>`).asking_price).toBe(
      300_000,
    );
  });

  it.each([
    'Monthly revenue of $30,000.',
    'Revenue of $30,000 per month.',
    'Projected revenue is $2M.',
    'Revenue of $1M in 2022. Revenue of $2M in 2023.',
    'It adds $90K in recurring revenue.',
    'Revenue of $1M-$2M.',
    'The industry has $4M in revenue.',
  ])('takes no figure from %j', (sentence) => expect(read(prose(sentence)).revenue).toBeNull());

  it('takes no title from a consent dialog', () => {
    expect(
      read(
        '<div class="fc-consent-root"><h1>Manage your data</h1></div><h3>Corner Deli</h3><p>Price: $5,000</p>',
      ).title,
    ).toBe('Corner Deli');
  });
});
