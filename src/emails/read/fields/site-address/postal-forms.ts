import type { CountryCode } from 'libphonenumber-js/min';
import { AU_STATE, CA_POSTCODE, CA_PROVINCE, GB_POSTCODE, IN_STATE, US_STATE } from '../common/regions.js';
import { alternatives } from '../common/words.js';

/** One way of writing a postcode with its city. The pattern has the groups `code` and, if it can tell, `city`. */
export interface PostalForm {
  pattern: RegExp;
  /** The one country that writes it so. */
  country?: CountryCode;
  /** A plain number could be anything, so it needs a street beside it. */
  needsStreet?: boolean;
}

const WORD = String.raw`(?:St\.|Ste\.|Ft\.|Mt\.|\p{Lu}[\p{L}'’-]*)`;
const JOINT = alternatives(
  `am an_der im in_der ob_der bei sur sous en de del della di da do dos das la le les nad pod u upon on aan_de[n]? op`,
);
const CITY = String.raw`(?<city>(?:['’]s-)?(?=\p{L}(?:\p{Ll}|[\p{L}.]{2}| \p{Lu}))${WORD}(?: (?:${JOINT} ){0,2}${WORD}){0,2})`;
const GAP = String.raw`(?:,? ?\n|, ?| [–-] | )`;

function form(source: string, more: Omit<PostalForm, 'pattern'> = {}): PostalForm {
  return {
    pattern: new RegExp(String.raw`(?<![\p{L}\d+#€$£])${source}(?![\p{L}\d@%]|[.,/-]\d)`, 'gu'),
    ...more,
  };
}

/** The most telling forms first. */
export const POSTAL_FORMS: PostalForm[] = [
  form(String.raw`${CITY}${GAP}${US_STATE}\.?(?:,? USA?)?${GAP}(?<code>\d{5})(?:-\d{4})?`, { country: 'US' }),
  form(String.raw`(?:${CITY}${GAP}${CA_PROVINCE}\.?(?:,? Canada)?${GAP})?(?<code>${CA_POSTCODE})`, {
    country: 'CA',
  }),
  form(String.raw`(?:${CITY}\.?${GAP})?(?<code>${GB_POSTCODE})`, { country: 'GB' }),
  form(String.raw`${CITY}${GAP}${AU_STATE}(?:,? Australia)?${GAP}(?<code>\d{4})`, {
    country: 'AU',
    needsStreet: true,
  }),
  form(
    String.raw`(?:${CITY}(?: \d\d?)?${GAP})?(?<code>(?:[AC-FHKNPRTV-Y]\d\d|D6W) (?=\d*[A-Z])[\dAC-FHKNPRTV-Y]{4})`,
    { country: 'IE', needsStreet: true },
  ),
  form(
    String.raw`〒 ?(?<code>\d{3}[-−ー]\d{4})\s?(?:\p{L}{2,3}[都道府県](?<city>\p{L}{1,6}?[市区町村])?[^\n]{0,40})?`,
    { country: 'JP' },
  ),
  form(String.raw`(?<code>[1-9]\d{3} ?(?!AM|PM|[NS][EW] )[A-Z]{2}),? ${CITY}`, {
    country: 'NL',
    needsStreet: true,
  }),
  form(String.raw`(?<![\d-] ?)(?<code>\d\d-\d{3}),? ${CITY}`, { country: 'PL' }),
  form(String.raw`(?<!\d-)(?<code>[1-9]\d{3}-\d{3}),? (?:[–-] )?${CITY}`, { country: 'PT' }),
  form(String.raw`(?:${CITY} ?[,/–-] ?[A-Z]{2}[ ,.\n–-]{1,4})?(?:CEP:? ?)?(?<code>\d\d\.?\d{3}-\d{3})`, {
    country: 'BR',
    needsStreet: true,
  }),
  form(String.raw`${CITY},? ${IN_STATE}(?:,? India)?(?:,| ?[–-])? ?(?<code>\d{3} ?\d{3})`, { country: 'IN' }),
  form(String.raw`Singapore,? \(?(?<code>\d{6})`, { country: 'SG' }),
  form(String.raw`(?<code>\d{5,6}),(?: [\p{L} .-]{3,30},){0,2} (?:г|м|гр)\. ?${CITY}`),
  form(
    String.raw`(?:(?:D|A|CH|F|B|L|I|DE|AT|DK|SE|FI|LT|LV|HR|SI) ?- ?)?(?<code>\d{4,5}|[1-9]\d\d \d\d)(?:,| [–-])? ${CITY}`,
    { needsStreet: true },
  ),
  form(
    String.raw`(?:C\.? ?P\.?|CAP|PIN(?: ?[Cc]ode)?|Pin ?[Cc]ode|PSČ|PLZ|Τ\.?Κ\.?|Post(?:al)? ?[Cc]ode|Z[Ii][Pp](?: [Cc]ode)?)[ :.-]{1,3}(?<code>\d{4,6}|\d{3} \d{2,3})(?:,? ${CITY})?`,
  ),
  form(
    String.raw`${CITY}(?:\(\w+\))?(?: \d{1,4},|,| ?[–-])? ?(?<code>\d{4,6}|[1-9]\d\d \d{2,3})(?= ?(?:[,.|(\n]|$)| \p{Lu}+\p{Ll}* ?(?:[.\n]|$))`,
    { needsStreet: true },
  ),
];

/** Words for a street, a building or a post box. German and its neighbours join theirs to the name. */
export const STREET = new RegExp(
  String.raw`(?:${alternatives(`
    stra(?:ss|ß)e str\\. weg gasse platz allee damm ufer straat laan plein gracht kade singel gatan? vägen vej gade veien vegen katu tie`)}|(?<!\p{L})${alternatives(`
    street st road rd avenue ave av avda avenida boulevard blvd bd bul lane ln drive dr way place pl court ct highway hwy parkway pkwy square terrace crescent close parade
    suite unit floor building plot shop sector nagar marg colony layout p\\.?_?o\\.?_box postfach postbus rue route chemin chem impasse allée quai cours chaussée lieu-dit z[ai]
    via viale piazza corso largo strada località calle c/ carrer carretera camino paseo plaza col rua travessa estrada praça alameda
    ul ulica al aleja náměstí nám třída cesta trg u utca út tér krt jl jalan mah mahallesi cad cd caddesi sok sk sokak sokağı bulvarı blv ул улица вул пр проспект бул οδός λεωφ`)})(?!\p{L})`,
  'iu',
);
