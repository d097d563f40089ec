import { money, newsOf, profitOf, type ShownListing } from './shown-listing.js';

const MOST_DOTS = 2000;
const MARGIN = { left: 52, right: 26, top: 14, bottom: 40 };

interface Axis {
  least: number;
  most: number;
  ticks: number[];
  at(value: number): number;
}

function shape(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): Element {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

const caption = (x: number, y: number, anchor: string, text: string): Element =>
  shape('text', { x, y, 'text-anchor': anchor }, text);

/** Logarithmic, so that each price multiple is a straight line. Ticks are at least `room` pixels apart. */
function axis(values: number[], from: number, to: number, room: number): Axis {
  const [least, most] = [Math.min(...values) / 1.5, Math.max(...values) * 1.5];
  const at = (value: number): number =>
    from + ((to - from) * Math.log(value / least)) / Math.log(most / least);
  const steps = Math.abs(at(2) - at(1)) < room ? [1] : [1, 2, 5];
  const ticks = Array.from({ length: 12 }, (_, power) => steps.map((step) => step * 10 ** power)).flat();
  return { least, most, at, ticks: ticks.filter((tick) => tick >= least && tick <= most) };
}

function multipleLine(x: Axis, y: Axis, multiple: number): Element[] {
  const [from, to] = [Math.max(x.least, y.least / multiple), Math.min(x.most, y.most / multiple)];
  if (from >= to) return [];
  const ends = { x1: x.at(from), y1: y.at(from * multiple), x2: x.at(to), y2: y.at(to * multiple) };
  return [
    shape('line', { class: 'multiple', ...ends }),
    caption(ends.x2 + 5, ends.y2 + 4, 'start', `${multiple}×`),
  ];
}

/** Draws at the picture's own width, so that its text keeps its size on a phone. Included property is left out. */
export function drawPlot(
  svg: Element,
  listings: readonly ShownListing[],
  onPick: (listing: ShownListing) => void,
): void {
  const width = svg.clientWidth || 1100;
  const height = Math.min(320, 0.85 * width);
  const [left, right, top, bottom] = [MARGIN.left, width - MARGIN.right, MARGIN.top, height - MARGIN.bottom];
  svg.setAttribute('viewBox', `0 0 ${width} ${height}`);
  const priced = listings.filter(({ price_multiple }) => price_multiple).slice(0, MOST_DOTS);
  const currency = priced[0]?.currency ?? 'USD';
  const dots = priced
    .filter((listing) => (listing.currency ?? 'USD') === currency)
    .map((listing) => ({ listing, earnings: profitOf(listing) ?? 1 }))
    .map((dot) => ({ ...dot, price: dot.earnings * (dot.listing.price_multiple ?? 1) }));
  if (dots.length === 0) {
    svg.replaceChildren(
      caption(width / 2, height / 2, 'middle', 'No listing here states a price and a profit.'),
    );
    return;
  }
  const x = axis(
    dots.map(({ earnings }) => earnings),
    left,
    right,
    44,
  );
  const y = axis(
    dots.map(({ price }) => price),
    bottom,
    top,
    16,
  );
  const share = dots.length < listings.length ? `; ${dots.length} of ${listings.length} plotted` : '';
  svg.replaceChildren(
    ...x.ticks.flatMap((tick) => [
      shape('line', { x1: x.at(tick), x2: x.at(tick), y1: top, y2: bottom }),
      caption(x.at(tick), bottom + 16, 'middle', money(tick, currency)),
    ]),
    ...y.ticks.flatMap((tick) => [
      shape('line', { x1: left, x2: right, y1: y.at(tick), y2: y.at(tick) }),
      caption(left - 6, y.at(tick) + 4, 'end', money(tick, currency)),
    ]),
    caption(width / 2, height - 4, 'middle', `Yearly SDE, or else EBITDA${share}`),
    ...[2, 5].flatMap((multiple) => multipleLine(x, y, multiple)),
    ...dots.reverse().map(({ listing, price, earnings }) => {
      const tip = `${listing.title ?? ''}\n${money(listing.asking_price, currency)} for ${money(earnings, currency)} a year, score ${listing.score}`;
      const place = { cx: x.at(earnings), cy: y.at(price), r: 2 + listing.score / 11 };
      const dot = shape('circle', { class: newsOf(listing), ...place }, shape('title', {}, tip));
      dot.addEventListener('click', () => onPick(listing));
      return dot;
    }),
  );
}
