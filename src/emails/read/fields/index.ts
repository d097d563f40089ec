import { formField } from './form/field.js';
import { phonesField } from './phones/field.js';
import { socialsField } from './socials/field.js';

/** Every field, under the key that records store it by. Their columns come in this order. */
export const FIELDS = {
  phones: phonesField,
  socials: socialsField,
  contactFormUrl: formField,
};
