import { UNSUBSCRIBE } from '../../message/vocabulary.js';
import {
  choicesForAll,
  choicesForList,
  type Form,
  isNeeded,
  isUnset,
  namedAmong,
  neverIn,
  tickedTopics,
} from './choices.js';
import type { Control } from './survey.js';
import * as words from './wording.js';
import { coversAll, isExit, leaves, says } from './wording.js';

/** What to do on a page, in this order. */
export interface Plan {
  /** The fields that get the user's address. */
  fill: Control[];
  toggle: Control[];
  press: Control;
  /** It says "no more mail" in so many words, so a notice that the choice was saved is evidence. */
  optsOut: boolean;
  /** It stops more than the one list. */
  isWide?: boolean;
}

/** One kind of landing page: the plan for a form of that kind, and nothing for any other. */
type Shape = (form: Form) => Plan | undefined;

// A second address field may ask for a new address, or a friend's.
const emptyAddress = ({ addresses }: Form): Control[] => addresses.slice(0, 1).filter(isUnset);
const isSignUp = ({ addresses, text }: Form): boolean => addresses.length > 0 && words.SIGN_UP.test(text);
const isAboutMail = ({ text, pageText }: Form): boolean =>
  words.ABOUT_MAIL.test(pageText) || UNSUBSCRIBE.test(text);
const neutralButton = ({ buttons }: Form): Control | undefined =>
  buttons.find((button) => says(button, words.GO_ON) && !says(button, words.STAY_OR_HARM));

const optOutOfAll: Shape = (form) => {
  const press = [...form.buttons, ...form.links].find((each) => leaves(each) && coversAll(each));
  const hasNarrowerWay =
    form.links.some((link) => leaves(link) && !coversAll(link)) || form.choices.some(isNeeded);
  if (!press || hasNarrowerWay) return undefined;
  return { fill: emptyAddress(form), toggle: [], press, optsOut: press.kind === 'button', isWide: true };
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

/** Beside such a button, a ticked topic is one to leave, and a box for all mail asks for more than was wanted. */
const unsubscribeButton: Shape = (form) => {
  const buttons = form.buttons.filter((button) => leaves(button) && !coversAll(button));
  const [press] = namedAmong(buttons, form) ?? buttons;
  const forList = choicesForList(form)?.filter(isUnset);
  const never = neverIn(form);
  // With its only choice untouched, a form may save no change, and say so in the usual words.
  const optsOut = forList !== undefined || never.length > 0 || !form.choices.some(isExit);
  return press && { fill: emptyAddress(form), toggle: [...never, ...(forList ?? [])], press, optsOut };
};

const frequencyMenu: Shape = (form) => {
  const [press, never] = [neutralButton(form), neverIn(form)];
  if (!press || never.length === 0 || !isAboutMail(form) || isSignUp(form)) return undefined;
  const toggle = [...never, ...(choicesForList(form) ?? tickedTopics(form))];
  return { fill: emptyAddress(form), toggle, press, optsOut: true };
};

/** On a form that could also sign up, "Save" is pressed only after ticking a way out. */
const preferenceCentre =
  (choose: (form: Form) => Control[] | undefined): Shape =>
  (form) => {
    const [press, toggle] = [neutralButton(form), choose(form)];
    if (!press || !toggle || !isAboutMail(form) || (isSignUp(form) && !toggle.some(isUnset)))
      return undefined;
    const isWide = toggle.length > 1 || toggle.some(coversAll);
    return { fill: emptyAddress(form), toggle, press, optsOut: true, isWide };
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
  const press = links.find((link) => leaves(link) && !coversAll(link));
  return press && { fill: [], toggle: [], press, optsOut: false };
};

/** Those that leave the one list come before those that leave more. */
export const SHAPES: Shape[] = [
  reasonFirst,
  unsubscribeButton,
  frequencyMenu,
  preferenceCentre(choicesForList),
  optOutOfAll,
  preferenceCentre(choicesForAll),
  question,
  onwardLink,
];
