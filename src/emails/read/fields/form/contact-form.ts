import type { Element } from 'domhandler';
import type { Page } from '../../html/page.js';
import { elementsUnder, lineage, namesOf } from '../../html/traversal.js';

const MAX_FIELDS = 50;
const MAX_FORM_DEPTH = 20;
const MAX_FORM_NODES = 400;
const OTHER_PURPOSE =
  /comment-?form|comments-post|(?<!p)review|cart|checkout|search|log-?in|newsletter|subscri|sign-?up/i;
const HOSTED_FORM =
  /^(?:https?:)?\/\/(?:docs\.google\.com\/forms\/|forms\.[\w.]+\/|tally\.so\/|[\w.-]+\/widget\/form\/|(?:[\w-]+\.)+(?:jotform(?:eu)?|typeform|wufoo|hsforms|cognitoforms|123formbuilder|formstack|emailmeform)\.com\/)/i;
/** The boxes that a form service's script fills. */
const FORM_SLOT = /hbspt-form|hs-form-frame|sqs-block-form|nf-form-cont/;

const isEmailField = ({ name, attribs }: Element): boolean =>
  name === 'input' && /mail/i.test(`${attribs.type} ${attribs.name} ${attribs.id} ${attribs.placeholder}`);

const hasOtherPurpose = (form: Element): boolean =>
  OTHER_PURPOSE.test(`${namesOf(form)} ${form.attribs.action?.slice(0, 300)}`);

function isMessageBox(box: Element): boolean {
  const { name = '', tabindex, readonly } = box.attribs;
  // A box that no visitor can reach is a trap for robots.
  if (/captcha|_hp_|honeypot/i.test(name) || tabindex === '-1' || readonly !== undefined) return false;
  const around = lineage(box, MAX_FORM_DEPTH);
  const form = around.find((element) => element.name === 'form');
  if (form) return !hasOtherPurpose(form);
  // A script may send fields that stand in no form.
  const group = around.slice(0, 5).at(-1) ?? box;
  return !around.some(hasOtherPurpose) && elementsUnder(group, MAX_FORM_NODES).some(isEmailField);
}

/** A form that calls itself one for contact needs no box for a message, but asks for more than a sign-up does. */
function isContactForm(form: Element): boolean {
  if (!/[ck]onta[ckt]?t|[ei]nquir|quote|anfrage/i.test(namesOf(form)) || hasOtherPurpose(form)) return false;
  const fields = elementsUnder(form, MAX_FORM_NODES).filter(
    ({ name, attribs }) => name === 'input' && /^(?:text|email|tel)$/.test(attribs.type ?? 'text'),
  );
  return fields.length >= 3 && fields.some(isEmailField);
}

function embedsForm(page: Page): boolean {
  const isContactPage = /[ck]onta[ckt]?t/i.test(page.url.replace(/^.*?\/\/[^/]*/, ''));
  return (
    page
      .elements('iframe')
      .some(({ attribs }) => HOSTED_FORM.test(attribs.src ?? attribs['data-src'] ?? '')) ||
    // On any other page, such a form is most often a sign-up.
    (isContactPage &&
      (FORM_SLOT.test(page.html) ||
        page
          .elements('script')
          .some(
            ({ attribs }) =>
              HOSTED_FORM.test(attribs.src ?? '') || /\.hsforms\.net\//.test(attribs.src ?? ''),
          )))
  );
}

/** Whether the page has a form for a message: not a search, a sign-up, a comment or a review. */
export function hasContactForm(page: Page): boolean {
  return (
    page.elements('textarea').slice(0, MAX_FIELDS).some(isMessageBox) ||
    page.elements('form').slice(0, MAX_FIELDS).some(isContactForm) ||
    embedsForm(page)
  );
}
