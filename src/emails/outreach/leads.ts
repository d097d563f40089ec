import { cellText } from '../../shared/table/cell.js';
import { bareName } from '../../shared/table/names.js';
import { businessReader } from '../io/input/business-columns.js';
import { type TableLayout, websiteCell } from '../io/input/table.js';
import type { ResultRow } from '../io/output/result-row.js';
import { parseWebsiteCell } from '../site/website-cell.js';
import type { Lead } from './mail-tools.js';

const FIRST_NAME = /^(?:contact)?(?:firstname|givenname|vorname|prenom)$/;
const LAST_NAME = /^(?:contact)?(?:lastname|surname|familyname|nachname)$/;

/** Gives the function that says, for one address of a row, what a mail to it can be made from. */
export function leadReader(layout: TableLayout): (row: ResultRow, email: string) => Lead {
  const businessOf = businessReader(layout.columns);
  const [firstNames, lastNames] = [FIRST_NAME, LAST_NAME].map((header) =>
    layout.columns.findIndex((name) => header.test(bareName(name))),
  );

  return ({ cells, fields }, email) => {
    const business = businessOf(cells);
    const site = parseWebsiteCell(websiteCell(cells, layout));
    const detail = fields.email_details.find((each) => each.email === email);
    const person = fields.people?.find((each) => each.email === email);
    // The list's own names go only with an address that the list itself has.
    const isListed = (): boolean =>
      cells.some((cell) =>
        cellText(cell)
          .toLowerCase()
          .split(/[\s,;"<>]/)
          .includes(email),
      );
    const listed = (column = -1): string =>
      column !== -1 && !person && isListed() ? cellText(cells[column]).trim() : '';
    return {
      email,
      first_name: person?.first_name ?? listed(firstNames),
      last_name: person?.last_name ?? listed(lastNames),
      company: business.name ?? fields.site_name ?? '',
      website: typeof site === 'string' ? '' : site.url,
      phone: person?.phone ?? business.phone ?? fields.phones[0] ?? '',
      source_url: detail?.url ?? '',
      checked_on: (detail && fields.checked_at?.slice(0, 10)) ?? '',
      role: person?.role ?? '',
      contact_name: fields.contact_name ?? '',
    };
  };
}
