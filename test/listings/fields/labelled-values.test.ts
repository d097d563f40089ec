import { describe, expect, it } from 'vitest';
import { readPage } from '../../../src/listings/page/read-page.js';
import { jsonLd, prose, read } from './markup.js';

describe('layouts of other years and marketplaces', () => {
  const FIGURES = [
    ['Asking Price', '$300,000'],
    ['Cash Flow', '$90,000'],
    ['Gross Revenue', '$700,000'],
    ['Year Established', '2003'],
  ];
  const each = (spell: (label: string, value: string) => string, joint = '') =>
    FIGURES.map(([label, value]) => spell(label!, value!)).join(joint);
  const others = [1, 2, 3]
    .map(
      (n) =>
        `<div><a href="/listing/other-${n}">Other ${n}</a><p>EBITDA: $${n}5,000</p><p>Asking Price: $${n},000</p></div>`,
    )
    .join('');

  it.each(
    Object.entries({
      'spans in paragraphs': each((l, v) => `<p><span class="title">${l}:</span>\n<b>${v}</b></p>`),
      'one line': `<p>${each((l, v) => `${l}: ${v}`, ' | ')}</p>`,
      'line breaks': `<p>${each((l, v) => `<strong>${l}:</strong> ${v}`, '<br>')}</p>`,
      'bare line breaks': `<p>${each((l, v) => `${l.toUpperCase()} - ${v}`, '<br>')}</p>`,
      'inline neighbours': `<div>${each((l, v) => `<span>${l}</span><span>${v}</span>`)}</div>`,
      'a definition list each': each(
        (l, v) => `<dl><dt>${l}:</dt><dd><strong>${v}</strong> <span>(USD)</span></dd></dl>`,
      ),
      'table rows': `<table>${each((l, v) => `<tr><th>${l}</th><td>${v}</td></tr>`)}</table>`,
      'pairs in one table row': `<table><tr>${each((l, v) => `<td>${l}:</td><td>${v}</td>`)}</tr></table>`,
      'table columns': `<table><thead><tr>${each((l) => `<th>${l}</th>`)}</tr></thead><tr>${each((_, v) => `<td>${v}</td>`)}</tr></table>`,
      'grid columns': `<div><div>${each((l) => `<div>${l}</div>`)}</div><div>${each((_, v) => `<div>${v}</div>`)}</div></div>`,
      'tiles, label first': each((l, v) => `<div><div><h6>${l}</h6></div><div><p>${v}</p></div></div>`),
      'tiles, figure first': each((l, v) => `<div><h4>${v}</h4><small>${l}</small></div>`),
      'flat tiles, figure first': `<div>${each((l, v) => `<h4>${v}</h4><p>${l}</p>`)}</div>`,
      'a currency sign of its own': each(
        (l, v) => `<li>${l}: <span>${v.replace('$', '<sup>$</sup>')}</span></li>`,
      ),
      'help beside the label': each(
        (l, v) =>
          `<div><div>${l} <span class="tooltip">What this figure means to a buyer.</span></div><div>${v}</div></div>`,
      ),
      'icon fonts': each(
        (l, v) => `<div><span>${l}</span><i class="material-icons">info</i><span>${v}</span></div>`,
      ),
      'comments from a framework': each(
        (l, v) => `<p>${l}<!-- -->: <!-- -->${v.replace('$', '$<!-- -->')}</p>`,
      ),
    }),
  )('reads %s', (_, figures) => {
    const page = `<title>Corner Deli | Brokers</title><nav><p>Price: $1</p></nav><aside>${others}</aside><h1>Corner Deli</h1><section>${figures}</section>`;
    expect(readPage(page, 'https://www.brokers.example/listing/corner-deli-88213')).toMatchObject({
      listing: {
        source: 'brokers.example',
        source_listing_id: '88213',
        title: 'Corner Deli',
        asking_price: 300_000,
        cash_flow_sde: 90_000,
        revenue: 700_000,
        year_established: 2003,
        ebitda: null,
      },
    });
  });

  it("gives a blank field no neighbour's value", () => {
    const listing = read(
      '<div><span>EBITDA:</span><b></b><span>Rent:</span><b>$4,000</b></div><dl><dt>Inventory:</dt><dd></dd><dt>Price:</dt><dd>$9,000</dd></dl><p>Cash Flow:</p><p>Down payment: $7,000</p>',
    );
    expect(listing).toMatchObject({ ebitda: null, inventory: null, cash_flow_sde: null, asking_price: 9000 });
  });

  it('takes no figure from a table of years, a monthly label or the similar listings', () => {
    const years = '<table><tr><td>Revenue</td><td>$1,000</td><td>$2,000</td></tr></table>';
    const listing = read(
      `<p>Price: $9,000</p>${years}<p>Revenue (monthly): $500</p><h3>Similar Listings</h3><p>Cash Flow: $5,000</p>`,
    );
    expect(listing).toMatchObject({ revenue: null, cash_flow_sde: null });
  });

  it('takes the price that is not struck out, and no offer in place of a range', () => {
    expect(read('<p>Asking Price: <s>$500,000</s> $450,000</p>').asking_price).toBe(450_000);
    expect(
      read(`${jsonLd({ offers: { price: 800000 } })}<p>Asking Price: $100K - $250K</p><p>Staff: 2</p>`)
        .asking_price,
    ).toBeNull();
  });

  it('takes a badge for what it says, and a menu for nothing', () => {
    const menu =
      '<ul><li><a href="/i">Industry</a></li><li><a href="/r">Real Estate</a></li><li>Blog</li></ul>';
    const listing = read(
      `${menu}<p>Price: $9,000</p><p>Seller Financing Available</p><p>Save</p>${prose('A deli.')}`,
    );
    expect(listing).toMatchObject({
      industry: null,
      description_text: 'A deli.\nSeller Financing Available',
    });
  });

  it('does not take the listing for the card of a link to the next one', () => {
    const link = (id: number) => `<a href="/business-opportunity/other/${id}/">Next</a>`;
    expect(
      read(
        `<div>${link(1)}<p>Price: $9,000</p>${prose('A fine deli. '.repeat(30))}</div><div>${link(2)}</div>`,
      ).asking_price,
    ).toBe(9000);
  });

  it('reads a page that nests deeper than the call stack', () => {
    expect(read(`${'<span>'.repeat(12_000)}Asking Price: $9,000`).asking_price).toBe(9000);
  });
});
