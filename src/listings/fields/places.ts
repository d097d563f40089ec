import { isAbroad } from './abroad.js';

const STATES =
  'AL Alabama,AK Alaska,AZ Arizona,AR Arkansas,CA California,CO Colorado,CT Connecticut,DE Delaware,' +
  'DC District of Columbia,FL Florida,GA Georgia,HI Hawaii,ID Idaho,IL Illinois,IN Indiana,IA Iowa,KS Kansas,' +
  'KY Kentucky,LA Louisiana,ME Maine,MD Maryland,MA Massachusetts,MI Michigan,MN Minnesota,MS Mississippi,' +
  'MO Missouri,MT Montana,NE Nebraska,NV Nevada,NH New Hampshire,NJ New Jersey,NM New Mexico,NY New York,' +
  'NC North Carolina,ND North Dakota,OH Ohio,OK Oklahoma,OR Oregon,PA Pennsylvania,PR Puerto Rico,' +
  'RI Rhode Island,SC South Carolina,SD South Dakota,TN Tennessee,TX Texas,UT Utah,VT Vermont,VA Virginia,' +
  'WA Washington,WV West Virginia,WI Wisconsin,WY Wyoming';

const CODES = new Map(
  STATES.split(',').flatMap((entry): [string, string][] => {
    const code = entry.slice(0, 2);
    return [
      [code.toLowerCase(), code],
      [entry.slice(3).toLowerCase(), code],
    ];
  }),
);

/** The postal code of a US state, from its name or its code. */
export function stateCode(name: string): string | undefined {
  return CODES.get(name.trim().toLowerCase());
}

export interface Place {
  city: string | null;
  state: string;
}

const NO_CITY =
  / (county|parish)$|^(confidential|relocatable|not disclosed|undisclosed|n\/a|us|usa|united states)$|\d/i;

/**
 * Reads "Arlington, TX (Tarrant County)" or "Texas". A seller who gives only the county gives no city.
 * Null is abroad.
 */
export function parsePlace(text: string): Place | null | undefined {
  const parts = text
    .replace(/[(|].*| \d{5}(-\d{4})?\b/g, '')
    .split(',')
    .map((part) => part.trim());
  const index = parts.findLastIndex(stateCode);
  const state = stateCode(parts[index] ?? '');
  if (!state) return undefined;
  if (isAbroad(parts.slice(0, index), state, parts.slice(index + 1))) return null;
  const city = parts.slice(0, index).findLast((part) => !NO_CITY.test(part));
  return { city: city || null, state };
}
