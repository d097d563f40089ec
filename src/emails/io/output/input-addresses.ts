import { cleanAddress } from '../../read/fields/emails/address.js';
import { bareName } from '../../../shared/table/names.js';
import { type Cell, isLinkCell } from '../../../shared/table/cell.js';

/** `emails` and `best_email`, and the `emails/0` that a list becomes in a flattened export. */
const MERGED = /^(?:emails\d*|bestemail)$/;
const ADDRESS_COLUMN =
  /^(?:company|business|work|contact|primary|main|public)?(?:e?mails?|courriel|correo(?:electronico)?|eposta)(?:address(?:es)?|adresse)?\d*$/;

/** A column that leadsieve's own `emails` takes the addresses of. */
export const isMergedColumn = (header: string): boolean => MERGED.test(bareName(header));

/** A column that holds the business's address under any usual name. */
export const isAddressColumn = (header: string): boolean =>
  isMergedColumn(header) || ADDRESS_COLUMN.test(bareName(header));

/** The valid addresses in a cell, whether it is text, a list or a link. */
export function addressesIn(cell: Cell | undefined): string[] {
  if (isLinkCell(cell)) return addressesIn(cell.$text.includes('@') ? cell.$text : cell.$link);
  if (typeof cell === 'object' && cell !== null) return Object.values(cell).flatMap(addressesIn);
  if (typeof cell !== 'string' || !cell.includes('@')) return [];
  return cell
    .split(/[\s,;:|"<>()[\]{}?/]+/)
    .flatMap((word) => cleanAddress(word.replace(/^'|['.]$/g, '')) ?? []);
}
