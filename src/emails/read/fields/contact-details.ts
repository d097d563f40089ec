import { type Page, textOf } from '../html/page.js';
import type { ContactDetails } from '../../result/contact-details.js';
import { hasContactForm } from './form/contact-form.js';
import { distinctPhones, distinctProfiles } from './merging.js';
import { readPhones } from './phones/phones.js';
import { socialProfile } from './socials/socials.js';

const MAX_DATA_CHARACTERS = 50_000;
const TELEPHONE = /"telephone"\s*:\s*"([\d\s+()./-]{7,40})"/g;
const SAME_AS = /"sameAs"\s*:\s*(\[[^\]]{0,2000}|"[^"]{0,300}")/g;

/** The page's JSON-LD, searched as text because much of it does not parse. */
function structuredData(page: Page): string {
  let data = '';
  for (const script of page.elements('script')) {
    if (script.attribs.type === 'application/ld+json')
      data += textOf(script, MAX_DATA_CHARACTERS - data.length);
  }
  return data.replaceAll('\\/', '/');
}

/** The phone numbers, social profiles and contact form on a page. */
export function readContactDetails(page: Page): ContactDetails {
  const data = structuredData(page);
  const declaredPhones = [...data.matchAll(TELEPHONE)].map(([, number = '']) => number);
  const declaredLinks = [...data.matchAll(SAME_AS)].flatMap(([, links = '']) => links.split('"'));
  const links = [...declaredLinks, ...page.elements('a').map(({ attribs }) => attribs.href ?? '')];
  return {
    phones: distinctPhones(readPhones(page, declaredPhones)),
    socials: distinctProfiles(links.map(socialProfile).filter((profile) => profile !== undefined)),
    contactFormUrl: hasContactForm(page) ? page.url : null,
  };
}
