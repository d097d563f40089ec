import type { RankedListing } from '../../store/ranking.js';
import { create, money, statusOf } from './elements.js';

/** Both axes are logarithmic, so each price multiple is a straight line. */
export function drawPlot(
  listings: readonly RankedListing[],
  onPick: (listing: RankedListing) => void,
): Element[] {
  const [left, right, top, bottom, mostDots] = [70, 1060, 14, 320, 2000];
  const priced = listings.filter(({ price_multiple }) => price_multiple !== null);
  const dots = priced.slice(0, mostDots).map((listing) => ({
    listing,
    price: listing.asking_price ?? 1,
    earnings: listing.cash_flow_sde ?? listing.ebitda ?? 1,
  }));
  const label = (x: number, y: number, anchor: string, text: string): Element =>
    create('text', { x, y, 'text-anchor': anchor }, text);
  if (dots.length === 0)
    return [label(550, 170, 'middle', 'No listing here states both a price and a profit.')];

  const axis = (
    values: number[],
    from: number,
    to: number,
  ): { least: number; most: number; ticks: number[]; at: (value: number) => number } => {
    const [least, most] = [Math.min(...values) / 1.5, Math.max(...values) * 1.5];
    const steps = most / least > 1000 ? [1] : [1, 2, 5];
    const ticks = Array.from({ length: 12 }, (_, power) => steps.map((step) => step * 10 ** power)).flat();
    const at = (value: number): number =>
      from + ((to - from) * Math.log(value / least)) / Math.log(most / least);
    return { least, most, at, ticks: ticks.filter((tick) => tick >= least && tick <= most) };
  };
  const x = axis(
    dots.map(({ earnings }) => earnings),
    left,
    right,
  );
  const y = axis(
    dots.map(({ price }) => price),
    bottom,
    top,
  );

  const multiples = [2, 5].flatMap((multiple) => {
    const [from, to] = [Math.max(x.least, y.least / multiple), Math.min(x.most, y.most / multiple)];
    const ends = { x1: x.at(from), y1: y.at(from * multiple), x2: x.at(to), y2: y.at(to * multiple) };
    return from < to
      ? [
          create('line', { class: 'multiple', ...ends }),
          label(ends.x2 + 5, ends.y2 + 4, 'start', `${multiple}×`),
        ]
      : [];
  });
  const shown =
    dots.length < listings.length ? `; ${dots.length} of ${listings.length} listings are plotted` : '';
  return [
    ...x.ticks.flatMap((tick) => [
      create('line', { x1: x.at(tick), x2: x.at(tick), y1: top, y2: bottom }),
      label(x.at(tick), bottom + 16, 'middle', money(tick)),
    ]),
    ...y.ticks.flatMap((tick) => [
      create('line', { x1: left, x2: right, y1: y.at(tick), y2: y.at(tick) }),
      label(left - 8, y.at(tick) + 4, 'end', money(tick)),
    ]),
    label(565, 356, 'middle', `Yearly earnings (SDE, or else EBITDA)${shown}`),
    create('text', { transform: 'translate(12 170) rotate(-90)', 'text-anchor': 'middle' }, 'Asking price'),
    ...multiples,
    ...dots.reverse().map(({ listing, price, earnings }) => {
      const tip = create(
        'title',
        {},
        `${listing.title ?? ''}\n${money(price)} for ${money(earnings)} a year, score ${listing.score}`,
      );
      const dot = create(
        'circle',
        { class: statusOf(listing), cx: x.at(earnings), cy: y.at(price), r: 2 + listing.score / 11 },
        tip,
      );
      dot.addEventListener('click', () => onPick(listing));
      return dot;
    }),
  ];
}
