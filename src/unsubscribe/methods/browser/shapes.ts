import { UNSUBSCRIBE } from '../../message/vocabulary.js';
import type { Control } from './survey.js';
import * as words from './wording.js';
import { isExit, leaves, says } from './wording.js';

/** A form as a person sees it, or what stands outside all forms. Its texts are folded. */
export interface Form {
  text: string;
  pageText: string;
  addresses: Control[];
  /** Checkboxes, switches and radio buttons. */
  choices: Control[];
  /** The entries of its drop-down menus. */
  options: Control[];
  buttons: Control[];
  links: Control[];
}

/** What to do on a page, in this order. */
export interface Plan {
  /** The fields that get the user's address. */
  fill: Control[];
  toggle: Control[];
  press: Control;
  /** It says "no more mail" in so many words, so a notice that the choice was saved is evidence. */
  optsOut: boolean;
}

/** One kind of landing page: the plan for a form of that kind, and nothing for any other. */
type Shape = (form: Form) => Plan | undefined;

const isUnset = ({ isSet }: Control): boolean => !isSet;
// A second address field may ask for a new address, or a friend's.
const emptyAddress = ({ addresses }: Form): Control[] => addresses.slice(0, 1).filter(isUnset);
const isSignUp = ({ addresses, text }: Form): boolean => addresses.length > 0 && words.SIGN_UP.test(text);
const isAboutMail = ({ text, pageText }: Form): boolean =>
  words.ABOUT_MAIL.test(pageText) || UNSUBSCRIBE.test(text);
const neutralButton = ({ buttons }: Form): Control | undefined =>
  buttons.find((button) => says(button, words.GO_ON) && !says(button, words.STAY_OR_HARM));

/** The clicks that mean no more mail: the choice for everything, else each "unsubscribe", else none of the topics. */
function clicksToLeave({ choices, text }: Form): Control[] | undefined {
  const exits = choices.filter(isExit);
  const total = exits.find((choice) => says(choice, words.ALL));
  if (exits.length > 0) return (total ? [total] : exits).filter(isUnset);
  const topics = choices.filter(({ kind }) => kind === 'checkbox');
  if (topics.length > 0 && words.TICK_TO_LEAVE.test(text) && !words.UNTICK.test(text))
    return topics
      .filter(isUnset)
      .filter((box) => !says(box, words.CONSENT) && !says(box, words.STAY_OR_HARM));
  const ticked = topics.filter(({ isSet }) => isSet);
  return ticked.length > 0 ? ticked : undefined;
}

const optOutOfAll: Shape = (form) => {
  const press = [...form.buttons, ...form.links].find((each) => leaves(each) && says(each, words.ALL));
  return press && { fill: emptyAddress(form), toggle: [], press, optsOut: press.kind === 'button' };
};

/** "Why are you leaving?", which may have to be answered first. "Other" would ask for words. */
const reasonFirst: Shape = (form) => {
  const plan = unsubscribeButton(form);
  const answers = [...form.choices.filter(({ kind }) => kind === 'radio'), ...form.options];
  const reason = answers.find((answer) =>
    says(answer, /not interested|no longer (interest|relevant)|too (many|often|frequent)/),
  );
  if (!plan || !reason || reason.isSet || !/\b(why|reason)\b/.test(form.text)) return undefined;
  // The reason goes first: where it shares a group with a way out, the way out must win.
  return { ...plan, toggle: [reason, ...plan.toggle] };
};

/** Beside such a button, a ticked topic is one to leave, and stays ticked. */
const unsubscribeButton: Shape = (form) => {
  const press = form.buttons.find(leaves);
  const toggle = clicksToLeave(form)?.filter(isUnset) ?? [];
  return press && { fill: emptyAddress(form), toggle, press, optsOut: true };
};

const frequencyMenu: Shape = (form) => {
  const press = neutralButton(form);
  // A bare "None" also stands in menus of titles and states.
  const never = form.options.filter((option) => isExit(option) && !says(option, /^none$/));
  if (!press || never.length === 0 || !isAboutMail(form) || isSignUp(form)) return undefined;
  return {
    fill: emptyAddress(form),
    toggle: [...never, ...(clicksToLeave(form) ?? [])],
    press,
    optsOut: true,
  };
};

/** On a form that could also sign up, "Save" is pressed only after ticking a way out. */
const preferenceCentre: Shape = (form) => {
  const [press, toggle] = [neutralButton(form), clicksToLeave(form)];
  if (!press || !toggle || !isAboutMail(form) || (isSignUp(form) && !toggle.some(isUnset))) return undefined;
  return { fill: emptyAddress(form), toggle, press, optsOut: true };
};

/** "Unsubscribe?", with a plain "Yes" or "Submit". */
const question: Shape = (form) => {
  const press = neutralButton(form);
  const text = form.addresses.length > 0 ? form.text : form.pageText;
  const asksToLeave = UNSUBSCRIBE.test(text) && !words.REJOIN.test(text) && form.choices.length === 0;
  if (!press || !asksToLeave || isSignUp(form)) return undefined;
  return { fill: emptyAddress(form), toggle: [], press, optsOut: false };
};

const onwardLink: Shape = ({ links }) => {
  const press = links.find(leaves);
  return press && { fill: [], toggle: [], press, optsOut: false };
};

/** The surest first. */
export const SHAPES: Shape[] = [
  optOutOfAll,
  reasonFirst,
  unsubscribeButton,
  frequencyMenu,
  preferenceCentre,
  question,
  onwardLink,
];
