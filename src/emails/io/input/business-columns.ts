import type { Business } from '../../result/business.js';
import { bareName } from '../../../shared/table/names.js';
import { type Cell, cellText, isLinkCell, type Row } from '../../../shared/table/cell.js';

const LONGEST_CELL = 300;
const OWNER = '(?:company|business|organi[sz]ation|account|billing|firmen|store|shop|place|main|primary)?';

/** Matches any of these headers, as `bareName` leaves them. */
const anyOf = (names: string): RegExp =>
  new RegExp(`^${OWNER}(?:${names.trim().normalize('NFKD').replace(/\p{M}/gu, '').replace(/\s+/g, '|')})$`);

/** For each fact, the headers that hold it, the surest first: beside "Company", "Name" is a person's. */
const HEADERS: Record<keyof Business, RegExp[]> = {
  name: [
    anyOf(`(?:company|business|organi[sz]ation|account|firmen|store|shop|place|trading)name company business
      organi[sz]ation firma unternehmen entreprise société raisonsociale nomdelentreprise azienda ragionesociale
      empresa razónsocial razãosocial bedrijf bedrijfsnaam nazwafirmy företag virksomhed yritys cégnév şirket
      компания организация 会社名 店名 公司名称 公司`),
    anyOf('name title titel nom nome nombre naam nazwa název namn navn nimi név ünvan название 名称 名前'),
  ],
  city: [
    anyOf(`city town towncity citytown locality addresscity completeaddresscity suburb stadt ort ville commune città
      comune località ciudad localidad población municipio cidade localidade plaats woonplaats stad miasto
      miejscowość město obec postort poststed kaupunki város település oraş şehir πόλη город місто 市区町村 城市`),
  ],
  postcode: [
    anyOf(`post(?:al)?code zip(?:code)? zippostalcode (?:complete)?addresspost(?:al)?code plz postleitzahl
      codepostal cp cap códigopostal cep kodpocztowy psč postnummer postnr postinumero irányítószám postakodu
      индекс 郵便番号 邮编`),
  ],
  phone: [
    anyOf(`(?:tele)?phone(?:number|no|1)? tel telefon(?:nummer|numarası|szám|e|o)? téléphone telefoon(?:nummer)?
      puhelin τηλέφωνο телефон 電話(?:番号)? 电话`),
    anyOf('phoneunformatted corporatephone workphone mobile'),
  ],
  address: [
    anyOf(`(?:full|formatted|postal|street)?address adresse anschrift indirizzo dirección endereço morada adres
      adresa adress osoite cím διεύθυνση адрес 住所 地址`),
  ],
};

function textOf(cell: Cell | undefined): string | undefined {
  const isPlain = typeof cell === 'string' || typeof cell === 'number' || isLinkCell(cell);
  return (isPlain && cellText(cell).trim().slice(0, LONGEST_CELL)) || undefined;
}

/** Finds the columns that describe the business, by their headers, and gives the function that reads a row. */
export function businessReader(columns: readonly string[]): (row: Row) => Business {
  const headers = columns.map(bareName);
  const found = Object.entries(HEADERS).flatMap(([fact, patterns]) => {
    const indexes = patterns.map((pattern) => headers.findIndex((header) => pattern.test(header)));
    const index = indexes.find((each) => each !== -1);
    return index === undefined ? [] : [{ fact, index }];
  });
  return (row) => Object.fromEntries(found.map(({ fact, index }) => [fact, textOf(row[index])]));
}
