import type { Label } from '../fields/labels.js';

const POINT_NOTATION = /^-?(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d+)?(?:e\+?\d+)?$/i;
const COMMA_NOTATION = /^-?(?:\d+|\d{1,3}(?:[. ']\d{3})+)(?:,\d\d?)?$/;
/** A thousand times more in one notation than in the other. */
const AMBIGUOUS = /^-?\d{1,3}\.\d{3}$/;

function numberIn(text: string): number {
  if (AMBIGUOUS.test(text)) return NaN;
  if (POINT_NOTATION.test(text)) return Number(text.replaceAll(',', ''));
  return COMMA_NOTATION.test(text) ? Number(text.replace(/[. ']/g, '').replace(',', '.')) : NaN;
}

/**
 * A spreadsheet's number, in whichever country's notation, as a page would spell it. An amount gets a sign,
 * since on a page a small number without one is taken for a count.
 */
export function asOnPages(cell: string, label: Label): string {
  const text = cell.normalize('NFKC');
  const number = Math.round(numberIn(text));
  if (label === 'year_established') return number ? String(number) : text;
  return Number.isNaN(number) ? text.replace(/^(?=[\d.]+ ?[km]$)/i, '$') : `$${number}`;
}
