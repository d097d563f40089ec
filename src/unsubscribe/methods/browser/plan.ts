import { anyOf, fold, UNSUBSCRIBE } from '../../message/vocabulary.js';
import type { Control, Survey } from './survey.js';

/** What to do on a page, in this order. */
export interface Plan {
  fill?: Control;
  toggle: Control[];
  press: Control;
  /** It says "no more mail" in so many words, so a notice that the choice was saved is evidence. */
  optsOut: boolean;
}

const ALL = /\b(all|any|every\w*|alle\w*|tou(te)?s|tod[oa]s|tutt[ei])\b|все|すべて|全部|所有/;
const NO_MAIL = /^(none|no e-?mails?|never)\b|(do not|don't) (send|e-?mail|want|wish)/;
const GO_ON = anyOf(
  /^(yes|ok|confirm|submit|save|update|apply|continue|ja|oui|si|sim)\b/,
  /bestatigen|speichern|absenden|confirm[ae]|valider|enregistrer|guardar|enviar|salva|bevestig|opslaan|подтвердить|確認|确认/,
);
/** Words that name leaving only to refuse it, or to take it back. */
const TAKES_BACK = anyOf(
  /\b(undo|revert|mistake|accident)|cancel (my |the |this )?(unsub|opt[ -]?out)/,
  /(\bnot|n't|never)( (want|wish|mean) to)? (unsubscribe|opt[ -]?out)/,
  /ruckgangig|nicht (abmelden|abbestellen)|annuler (la|le|ma|mon) des|ne pas (me |se )?des|ongedaan|deshacer|desfazer/,
);
/** The small print of a box that signs up. */
const CONSENT = anyOf(
  /\b(can|may)( \S+){0,2} (unsubscribe|opt[ -]?out)|(unsubscribe|opt[ -]?out)( at)? any ?time|to miss\b/,
  /jederzeit( \S+)? ab|(desabonner|desinscrire) a tout moment|baja en cualquier momento/,
);
/** A page that offers the way back, where a plain "Yes" would take it. */
const REJOIN = /(?<!(can|may)( always)? )\b(re-?subscribe|re-?join|subscribe again)|by (mistake|accident)/;
/** A form in which a tick means "not this one". */
const TICK_TO_LEAVE = anyOf(
  /\b(select|check|tick|choose)\b( \w+){1,4} you (no longer|do not|don't|(want|wish|would like) to (unsubscribe|opt[ -]?out))/,
  /(unsubscribe|opt[ -]?out)( me)? (from|of)( the following[^.:]{0,30})?:/,
);
const UNTICK = /\b(un-?(check|tick|select)|de-?select|clear)/;
const STAY_OR_HARM = anyOf(
  TAKES_BACK,
  /(?<!un-)\b(re-?)?subscribe\b|sign (me )?up|\b(keep|stay|back|don't|do not|no,|nicht|ne pas)|^(no|cancel)$/,
  /\b(delete|close) (my |your )?account|\b(pay|buy|order|checkout|log ?in|sign in|cookies?|sale|sharing|targeted|tracking)\b/,
);
const ABOUT_MAIL = /mail|newsletter|subscri|abonn|correo|boletin|nieuwsbrief|рассылк/;
const SIGN_UP = /\bsubscribe\b|sign (me )?up|\bjoin\b|\banmelden|\babonnieren|s'abonner|s'inscrire|\bsuscrib/;

const says = (control: Control, pattern: RegExp): boolean => pattern.test(fold(control.label));
const isChoice = ({ kind }: Control): boolean => kind === 'checkbox' || kind === 'radio';
const leaves = (control: Control): boolean =>
  says(control, UNSUBSCRIBE) && !says(control, STAY_OR_HARM) && control.label.length <= 80;
const isExit = (choice: Control): boolean =>
  (says(choice, UNSUBSCRIBE) || says(choice, NO_MAIL)) && !says(choice, TAKES_BACK) && !says(choice, CONSENT);

/** The choices that mean no more mail: the one for everything, else each "unsubscribe", else none of the topics. */
function choicesToLeave(controls: Control[], formText: string): { toggle: Control[]; saysLeave: boolean } {
  const choices = controls.filter(isChoice);
  const exits = choices.filter(isExit);
  const total = exits.find((choice) => says(choice, ALL));
  if (exits.length > 0)
    return { toggle: (total ? [total] : exits).filter(({ isSet }) => !isSet), saysLeave: true };
  const topics = choices.filter((choice) => choice.kind === 'checkbox');
  if (TICK_TO_LEAVE.test(formText) && !UNTICK.test(formText)) {
    const toggle = topics.filter(
      (topic) => !topic.isSet && !says(topic, CONSENT) && !says(topic, STAY_OR_HARM),
    );
    return { toggle, saysLeave: topics.length > 0 };
  }
  const ticked = topics.filter(({ isSet }) => isSet);
  return { toggle: ticked, saysLeave: ticked.length > 0 };
}

function planForm(survey: Survey, form: number): (Plan & { rank: number }) | undefined {
  const controls = survey.controls.filter((control) => control.form === form);
  const address = controls.find(({ kind }) => kind === 'email');
  const fill = address?.isSet ? undefined : address;
  const formText = fold(survey.forms[form]?.text ?? '');
  const { toggle, saysLeave } = choicesToLeave(controls, formText);
  const buttons = controls.filter(({ kind }) => kind === 'button');
  const links = controls.filter(({ kind }) => kind === 'link');

  const total = [...buttons, ...links].find((control) => leaves(control) && says(control, ALL));
  if (total) return { fill, toggle: [], press: total, optsOut: total.kind === 'button', rank: 4 };
  const exit = buttons.find(leaves);
  // Beside an "Unsubscribe" button, a ticked topic is one to leave, and stays ticked.
  if (exit)
    return { fill, toggle: toggle.filter(({ isSet }) => !isSet), press: exit, optsOut: true, rank: 3 };

  // A plain "Submit" is pressed only where it cannot sign anyone up.
  const neutral = buttons.find((button) => says(button, GO_ON) && !says(button, STAY_OR_HARM));
  const isSignUp = address !== undefined && SIGN_UP.test(formText);
  const question = address ? formText : fold(survey.text);
  const asksToLeave = UNSUBSCRIBE.test(question) && !REJOIN.test(question) && !controls.some(isChoice);
  const isAboutMail = ABOUT_MAIL.test(fold(survey.text)) || UNSUBSCRIBE.test(formText);
  const optsOut = saysLeave && isAboutMail && (!isSignUp || toggle.some(({ isSet }) => !isSet));
  if (neutral && (optsOut || (asksToLeave && !isSignUp)))
    return { fill, toggle, press: neutral, optsOut, rank: 2 };
  const link = links.find(leaves);
  return link && { toggle: [], press: link, optsOut: false, rank: 1 };
}

/** The surest way to leave on a page. A form that asks for a password or a payment is never touched. */
export function planStep(survey: Survey): Plan | undefined {
  return survey.forms
    .flatMap(({ isSensitive }, form) => (isSensitive ? [] : (planForm(survey, form) ?? [])))
    .sort((a, b) => b.rank - a.rank)[0];
}
