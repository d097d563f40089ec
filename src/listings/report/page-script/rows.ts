import type { RankedListing } from '../../store/ranking.js';
import { create, money, statusOf } from './elements.js';

/** The row that opens under a listing: each factor's points, the seller's words, and the price history. */
export function explain(listing: RankedListing): Element {
  const quotes = new Map(Object.entries(listing.signals).map(([name, finding]) => [name, finding?.quote]));
  const shares = listing.score_breakdown.flatMap(({ factor, points, possible, note }) => {
    const quote = quotes.get(factor);
    const name =
      factor === 'sba' ? 'SBA' : factor.charAt(0).toUpperCase() + factor.slice(1).replaceAll('_', ' ');
    return [
      create('span', {}, name),
      create('meter', { value: points, max: possible || 1, 'aria-label': name }),
      create('span', {}, `${points.toFixed(1)} of ${Number(possible.toFixed(1))}`),
      create('span', {}, note, quote ? create('q', {}, quote) : ''),
    ];
  });
  const day = (time: string): string => time.slice(0, 10);
  const prices = listing.price_history.map(
    ({ asking_price, seen_at }) => `$${asking_price.toLocaleString('en-US')} (${day(seen_at)})`,
  );
  const history = `First seen ${day(listing.first_seen_at)}, last seen ${day(listing.last_seen_at)}. Price: ${prices.join(' → ') || 'not disclosed'}.`;
  const cell = create(
    'td',
    { colspan: 8, class: 'words' },
    create('div', { class: 'shares' }, ...shares),
    create('p', { class: 'soft' }, history),
  );
  return create('tr', { class: 'why' }, cell);
}

export function listingRow(listing: RankedListing): Element {
  const { url, price_multiple, debt_service_cover } = listing;
  const title = listing.title ?? listing.source_listing_id;
  const status = statusOf(listing);
  const mark = { gone: 'gone', new: 'new', cut: `cut ${money(listing.price_drop)}`, same: '' }[status];
  const place = [listing.city, listing.state].filter(Boolean).join(', ');
  const score = create('button', { class: 'score', 'aria-expanded': 'false' }, listing.score.toFixed(1));
  const figures = [
    ...[listing.asking_price, listing.cash_flow_sde, listing.revenue].map(money),
    price_multiple === null ? '–' : `${price_multiple.toFixed(1)}×`,
    debt_service_cover?.toFixed(2) ?? '–',
  ];
  const row = create(
    'tr',
    { id: `rank-${listing.rank}` },
    create('td', { class: 'soft' }, String(listing.rank)),
    create('td', {}, score),
    create(
      'td',
      { class: 'words' },
      url && /^https?:/.test(url)
        ? create('a', { href: url, target: '_blank', rel: 'noreferrer' }, title)
        : title,
      mark && create('span', { class: `mark ${status}` }, mark),
      create('div', { class: 'soft' }, [listing.industry, place].filter(Boolean).join(' · ')),
    ),
    ...figures.map((figure) => create('td', {}, figure)),
  );
  score.addEventListener('click', () => {
    const wasOpen = score.getAttribute('aria-expanded') === 'true';
    score.setAttribute('aria-expanded', String(!wasOpen));
    if (wasOpen) row.nextElementSibling?.remove();
    else row.after(explain(listing));
  });
  return row;
}
