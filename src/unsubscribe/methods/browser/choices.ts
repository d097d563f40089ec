import { fold, UNSUBSCRIBE } from '../../message/vocabulary.js';
import type { Control } from './survey.js';
import * as words from './wording.js';
import { coversAll, isExit, says } from './wording.js';

/** A form as a person sees it, or what stands outside all forms. Its texts are folded. */
export interface Form {
  text: string;
  pageText: string;
  /** What the list to leave may be called. */
  listNames: string[];
  addresses: Control[];
  /** Checkboxes, switches and radio buttons. */
  choices: Control[];
  /** The entries of its drop-down menus. */
  options: Control[];
  buttons: Control[];
  links: Control[];
}

export const isUnset = ({ isSet }: Control): boolean => !isSet;
export const isNeeded = (choice: Control): boolean => says(choice, words.NEEDED_TOPIC) && !isExit(choice);
export const tickedTopics = ({ choices }: Form): Control[] =>
  choices.filter((box) => box.kind === 'checkbox' && box.isSet && !isExit(box) && !isNeeded(box));

/** "Weekly Deals" or "Unsubscribe from Weekly Deals", but not "Shop events" for a list called "Shop". */
function isCalled({ label }: Control, name: string): boolean {
  const title = fold(label.trim().split(/\n|:| [(–-]/)[0] ?? '').replace(/\.$/, '');
  return [name, `${name} newsletter`].some(
    (each) => title === each || (UNSUBSCRIBE.test(title) && title.endsWith(` ${each}`)),
  );
}

/** The one control that names the list, if there is exactly one. */
export function namedAmong(controls: Control[], { listNames }: Form): Control[] | undefined {
  return listNames
    .map((name) => controls.filter((each) => isCalled(each, name)))
    .find(({ length }) => length === 1);
}

/** The choices that stop this list alone: its own "unsubscribe" or its own topic. The page may have made them. */
export function choicesForList(form: Form): Control[] | undefined {
  const narrow = form.choices.filter((choice) => !coversAll(choice) && !says(choice, words.NEEDED_TOPIC));
  const exits = narrow.filter(isExit);
  if (exits.length > 0)
    return (namedAmong(exits, form) ?? (exits.every(isUnset) ? exits : [])).filter(isUnset);
  const topics = narrow.filter(({ kind }) => kind === 'checkbox');
  if (!words.TICK_TO_LEAVE.test(form.text) || words.UNTICK.test(form.text) || topics.length === 0)
    return namedAmong(tickedTopics(form), form);
  const lists = topics.filter((box) => !says(box, words.CONSENT) && !says(box, words.STAY_OR_HARM));
  return (namedAmong(lists, form) ?? lists).filter(isUnset);
}

/** Where the list cannot be told from the others: the choice for everything, else none of the topics. */
export function choicesForAll(form: Form): Control[] | undefined {
  const [{ choices }, ticked] = [form, tickedTopics(form)];
  const total = choices.find((choice) => isExit(choice) && coversAll(choice));
  // "Everything" would take the receipts too.
  if (total && !choices.some(isNeeded)) return [total].filter(isUnset);
  return ticked.length > 0 ? ticked : undefined;
}

export const neverIn = ({ options }: Form): Control[] =>
  // A bare "None" also stands in menus of titles and states.
  options.filter((option) => isExit(option) && !says(option, /^none$/));
