import { inlinePairs } from '../fields/labels.js';
import type { Column } from './columns.js';

const POINT_NOTATION = /^-?(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d+)?(?:e\+?\d+)?$/i;
const COMMA_NOTATION = /^-?(?:\d+|\d{1,3}(?:[. ]\d{3})+)(?:,\d\d?)?$/;
/** A thousand times more in one notation than in the other. */
const AMBIGUOUS = /^-?\d{1,3}\.\d{3}$/;

function numberIn(cell: string): number {
  // The Swiss part thousands with an apostrophe, before either decimal mark.
  const text = cell.replace(/(?<=\d)['’](?=\d{3})/g, '');
  if (AMBIGUOUS.test(text)) return NaN;
  if (POINT_NOTATION.test(text)) return Number(text.replaceAll(',', ''));
  return COMMA_NOTATION.test(text) ? Number(text.replace(/[. ]/g, '').replace(',', '.')) : NaN;
}

/**
 * A spreadsheet's number, in whichever country's notation, as a page would spell it. An amount gets a sign,
 * since on a page a small number without one is taken for a count.
 */
export function asOnPages(cell: string, { label, field }: Pick<Column, 'label' | 'field'>): string {
  if (!field || field === 'listed_on') return cell;
  const plain = cell.normalize('NFKC');
  // A cell that was copied from a page repeats its label: "Cash Flow: $90,000".
  const text = inlinePairs(plain).find((pair) => pair.label === label)?.value ?? plain;
  // Accounting programs put the minus last.
  const number = Math.round(numberIn(text.replace(/^(.*\d)-$/, '-$1')));
  if (field === 'year_established' || field === 'employees')
    return Number.isNaN(number) ? text : String(number);
  return Number.isNaN(number) ? text.replace(/^(?=[\d.]+ ?[km]$)/i, '$') : `$${number}`;
}
