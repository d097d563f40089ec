import { fold } from '../../message/vocabulary.js';
import type { Form } from './choices.js';
import { type Plan, SHAPES } from './shapes.js';
import type { Control, Survey } from './survey.js';

function formAt(survey: Survey, index: number, text: string, listNames: readonly string[]): Form {
  const ofKind = (...kinds: Control['kind'][]): Control[] =>
    survey.controls.filter(({ form, kind }) => form === index && kinds.includes(kind));
  return {
    text: fold(text),
    pageText: fold(survey.text),
    listNames: listNames.map(fold).filter((name) => name.length > 3),
    addresses: ofKind('email'),
    choices: ofKind('checkbox', 'radio'),
    options: ofKind('option'),
    buttons: ofKind('button'),
    links: ofKind('link'),
  };
}

/** The narrowest way to leave on a page. A form that asks for a password or a payment is never touched. */
export function planStep(survey: Survey, listNames: readonly string[] = []): Plan | undefined {
  const forms = survey.forms.flatMap(({ isSensitive, text }, index) =>
    isSensitive ? [] : formAt(survey, index, text, listNames),
  );
  return SHAPES.flatMap((shape) => forms.flatMap((form) => shape(form) ?? []))[0];
}
