import { type Child, element, outsideLink } from '../../../shared/page/element.js';
import { explanation } from './explanation.js';
import { money, newsOf, type ShownListing } from './shown-listing.js';

const linkTo = (url: string | null, text: string): Child =>
  url && /^https?:\/\//i.test(url) ? outsideLink(url, text) : text;

function titleCell(listing: ShownListing): Element {
  const { url, source, status, note, currency, also_listed } = listing;
  const news = newsOf(listing);
  const mark = { gone: 'gone', new: 'new', cut: `cut ${money(listing.price_drop, currency)}`, same: '' }[
    news
  ];
  const place = [listing.city, listing.state].filter(Boolean).join(', ');
  const facts = [
    listing.industry,
    place,
    listing.is_franchise && 'franchise',
    listing.property_included && 'with property',
  ];
  const elsewhere = also_listed.flatMap((twin) => [
    ' and ',
    linkTo(twin.url, twin.source),
    twin.asking_price !== listing.asking_price && ` (${money(twin.asking_price, currency)})`,
  ]);
  return element(
    'td',
    'title',
    linkTo(url, listing.title ?? listing.source_listing_id),
    mark && element('span', `mark ${news}`, mark),
    status && element('span', `mark ${status}`, status),
    element('div', 'quiet', facts.filter(Boolean).join(' · ')),
    elsewhere.length > 0 && element('div', 'quiet', 'On ', linkTo(url, source), ...elsewhere),
    note && element('p', 'note', note),
  );
}

export function listingRow(listing: ShownListing): Element {
  const { currency, price_multiple } = listing;
  const figures = {
    Price: money(listing.asking_price, currency),
    SDE: money(listing.cash_flow_sde, currency),
    Revenue: money(listing.revenue, currency),
    Multiple: price_multiple === null ? '–' : `${price_multiple.toFixed(1)}×`,
    Cover: listing.debt_service_cover?.toFixed(2) ?? '–',
    'Days listed': String(listing.days_on_market),
  };
  const score = element('button', { class: 'score', 'aria-expanded': 'false' }, listing.score.toFixed(1));
  const row = element(
    'tr',
    { id: `rank-${listing.rank}`, class: 'listing' },
    element('td', 'rank quiet', String(listing.rank)),
    element('td', 'verdict', score),
    titleCell(listing),
    ...Object.entries(figures).map(([label, figure]) => element('td', { 'data-label': label }, figure)),
  );
  score.addEventListener('click', () => {
    const wasOpen = score.getAttribute('aria-expanded') === 'true';
    score.setAttribute('aria-expanded', String(!wasOpen));
    if (wasOpen) row.nextElementSibling?.remove();
    else
      row.after(element('tr', 'why', element('td', { colspan: row.cells.length }, ...explanation(listing))));
  });
  return row;
}
