import { formField } from './form/field.js';
import { peopleField } from './people/field.js';
import { phonesField } from './phones/field.js';
import { siteAddressField } from './site-address/field.js';
import { siteBuilderField } from './site-builder/field.js';
import { siteDescriptionField } from './site-description/field.js';
import { siteLanguageField } from './site-language/field.js';
import { siteNameField } from './site-name/field.js';
import { socialsField } from './socials/field.js';
import { solicitationField } from './solicitation/field.js';

/** Every field, under the key that records store it by. Their columns come in this order. */
export const FIELDS = {
  siteName: siteNameField,
  siteDescription: siteDescriptionField,
  siteAddress: siteAddressField,
  siteLanguage: siteLanguageField,
  siteBuilder: siteBuilderField,
  people: peopleField,
  phones: phonesField,
  socials: socialsField,
  contactFormUrl: formField,
  refusesSalesMail: solicitationField,
};
