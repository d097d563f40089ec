import type { Element } from 'domhandler';
import type { Page } from '../../html/page.js';
import { lineage, namesOf } from '../../html/traversal.js';

const MAX_FIELDS = 50;
const MAX_FORM_DEPTH = 20;
const OTHER_PURPOSE = /comment-?form|comments-post|review|cart|checkout|search|log-?in|newsletter|subscribe/i;
const HOSTED_FORM =
  /^(?:https?:)?\/\/(?:docs\.google\.com\/forms\/|forms\.office\.com\/|tally\.so\/|[\w-]+\.(?:jotform\.com|typeform\.com|wufoo\.com|hsforms\.com)\/)/i;

function isMessageBox(box: Element): boolean {
  if (/captcha/i.test(box.attribs.name ?? '')) return false;
  const form = lineage(box, MAX_FORM_DEPTH).find(({ name }) => name === 'form');
  return !!form && !OTHER_PURPOSE.test(`${namesOf(form)} ${form.attribs.action?.slice(0, 300)}`);
}

/** Whether the page has a form for a free message: not a search, a sign-up, a comment or a review. */
export function hasContactForm(page: Page): boolean {
  return (
    page.elements('textarea').slice(0, MAX_FIELDS).some(isMessageBox) ||
    page.elements('iframe').some(({ attribs }) => HOSTED_FORM.test(attribs.src ?? ''))
  );
}
