import { cellText, type Row } from '../../shared/table/cell.js';
import { bareName } from '../../shared/table/names.js';

const FLAG_COLUMN =
  /^(?:is)?(?:permanently|temporarily)?closed(?:permanently|temporarily|down)?$|^(?:dauerhaft)?geschlossen$|^outofbusiness$/;
const STATUS_COLUMN =
  /^(?:business|company|operating|operational|place|open|trading)?(?:status|statut|estado|stato)$|^(?:open|business)state$/;
const YES = /^(?:true|yes|y|x|1|ja|oui|s[ií]|wahr|vrai)$/;
/** The whole cell, since "Closed · Opens 9 AM" and a CRM's "Closed won" say something else. */
const CLOSED =
  /^(?:(?:permanently|temporarily) closed|closed(?: (?:permanently|temporarily|down|forever|for good))?|out of business|dissolved|(?:in )?liquidation|ceased trading|(?:dauerhaft |vorübergehend )?geschlossen|(?:définitivement )?fermée?(?: définitivement| temporairement)?|cerrado(?: permanentemente| temporalmente)?|chiuso(?: definitivamente| temporaneamente)?|(?:permanent|tijdelijk) gesloten)$/;

/** Finds the columns in which map and register exports mark a closed business, and gives the test for a row. */
export function closedReader(columns: readonly string[]): (row: Row) => boolean {
  const indexesOf = (header: RegExp): number[] =>
    columns.flatMap((name, index) => (header.test(bareName(name)) ? index : []));
  const [flags, statuses] = [indexesOf(FLAG_COLUMN), indexesOf(STATUS_COLUMN)];
  return (row) => {
    const wordsIn = (index: number): string =>
      cellText(row[index])
        .toLowerCase()
        .replace(/[\s_-]+/g, ' ')
        .trim();
    return (
      flags.some((index) => YES.test(wordsIn(index))) ||
      [...flags, ...statuses].some((index) => CLOSED.test(wordsIn(index)))
    );
  };
}
