// This folder runs in the report's page. Only the functions that html.ts lists exist there: no constants.
import type { RankedListing } from '../../store/ranking.js';

/** Strings become text nodes, so nothing that a seller wrote is ever read as markup. */
export function create(
  tag: string,
  attributes: Record<string, string | number> = {},
  ...children: (Node | string)[]
): Element {
  const isSvg = /^(line|circle|text|title)$/.test(tag);
  const element = isSvg
    ? document.createElementNS('http://www.w3.org/2000/svg', tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function money(amount: number | null): string {
  if (amount === null) return '–';
  const size = Math.abs(amount);
  const [unit, suffix] = size >= 999_500 ? [1e6, 'M'] : size >= 1000 ? [1e3, 'K'] : [1, ''];
  return `${amount < 0 ? '−' : ''}$${Number((size / unit).toPrecision(3))}${suffix}`;
}

export function statusOf({ gone_at, is_new, price_drop }: RankedListing): 'gone' | 'new' | 'cut' | 'same' {
  if (gone_at) return 'gone';
  if (is_new) return 'new';
  return price_drop ? 'cut' : 'same';
}
