import { expect, test } from 'vitest';
import { businessReader } from '../../../../src/emails/io/input/business-columns.js';

const ROW = ['Olt', 'York', '01904', '+44 1904 555133'];

test.each([
  ['title', 'city', 'postalCode', 'phone'],
  ['Company Name', 'Company City', 'Zip Code', 'Phone Number'],
  ['Firmenname', 'Ort', 'PLZ', 'Telefon'],
  ['Raison sociale', 'Ville', 'Code postal', 'Téléphone'],
  ['Nombre', 'Población', 'C.P.', 'Teléfono'],
  ['Название', 'Город', 'Индекс', 'Телефон'],
])('reads the columns %s, %s, %s and %s', (...columns) => {
  expect(businessReader(columns)(ROW)).toEqual({
    name: ROW[0],
    city: ROW[1],
    postcode: ROW[2],
    phone: ROW[3],
  });
});

test("takes the company's name before a person's, and no cell that is empty or a structure", () => {
  const read = businessReader(['Name', 'Company', 'address', 'city', 'zip']);
  expect(read(['Bea Lund', 'Olt', { street: 'Quay' }, ' ', 10012])).toEqual({
    name: 'Olt',
    postcode: '10012',
  });
});
