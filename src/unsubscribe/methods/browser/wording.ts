import { anyOf, fold, UNSUBSCRIBE } from '../../message/vocabulary.js';
import type { Control } from './survey.js';

const ALL = anyOf(
  /\b(all|any|every\w*|all[ea]\w*|tou(te)?s|aucun|tod[oa]s|cualqu\w+|ningun|tutt[ei]|kaikki|wszystk\w+|vsech\w*|tum|(block|black) ?list\w*)\b/,
  /все|すべて|全て|全部|所有|모든/,
);
const NO_MAIL = anyOf(
  /^(none|no e-?mails?|never|nie(mals)?|jamais|nunca|mai|nooit)\b|(do not|don't) (send|e-?mail|want|wish)/,
  /^(stop (sending|watching|e-?mail\w*)|turn off|mute)\b|\bkeine( \S+){0,2} e-?mails|ne (pas |plus )?m'envo|no (me )?envi/,
);
export const GO_ON = anyOf(
  /^(yes|ok|confirm|submit|save|update|apply|continue|ja|oui|si|sim|tak|weiter|continu[ae]r?|procedi|volgende|forts(att|æt|ett)|kontynuuj|devam)\b/,
  /bestatigen|speichern|absenden|confirm[ae]|valider|enregistrer|guardar|enviar|salva|bevestig|opslaan|подтвердить|продолжить|続ける|確認|确认/,
);
/** A topic that the user needs, whatever else they leave. */
export const NEEDED_TOPIC = anyOf(
  /\b(transactional|receipts?|invoices?|billing|security|statements?|appointments?)\b|\b(order|shipping|delivery|account|service) (updates?|notifications?|notices?|alerts?|confirmations?|status)/,
  /rechnung|sicherheit|bestell(status|bestat)|facture|securite|factura|seguridad|seguranca|sicurezza/,
);
/** Words that name leaving only to refuse it, or to take it back. */
const TAKES_BACK = anyOf(
  /\b(undo|revert|mistake|accident)|cancel (my |the |this )?(unsub|opt[ -]?out)/,
  /(\bnot|n't|never)( (want|wish|mean) to)? (unsubscribe|opt[ -]?out)/,
  /ruckgangig|nicht (abmelden|abbestellen)|annuler (la|le|ma|mon) des|ne pas (me |se )?des|ongedaan|deshacer|desfazer/,
);
/** The small print of a box that signs up. */
export const CONSENT = anyOf(
  /\b(can|may)( \S+){0,2} (unsubscribe|opt[ -]?out)|(unsubscribe|opt[ -]?out)( at)? any ?time|to miss\b/,
  /jederzeit( \S+)? ab|(desabonner|desinscrire) a tout moment|baja en cualquier momento/,
);
/** A page that offers the way back, where a plain "Yes" would take it. */
export const REJOIN =
  /(?<!(can|may)( always)? )\b(re-?subscribe|re-?join|subscribe again)|by (mistake|accident)/;
/** A form in which a tick means "not this one". */
export const TICK_TO_LEAVE = anyOf(
  /\b(select|check|tick|choose)\b( \w+){1,4} you (no longer|do not|don't|(want|wish|would like) to (unsubscribe|opt[ -]?out))/,
  /(unsubscribe|opt[ -]?out)( me)? (from|of)( the following[^.:]{0,30})?:/,
);
export const UNTICK = /\b(un-?(check|tick|select)|de-?select|clear)/;
export const STAY_OR_HARM = anyOf(
  TAKES_BACK,
  /(?<!un-)\b(re-?)?subscribe\b|sign (me )?up|\b(keep|stay|back|don't|do not|no,|nicht|ne pas)|^(no|cancel)$/,
  /\b(delete|close) (my |your )?account|\b(pay|buy|order|checkout|log ?in|sign in|cookies?|sale|sharing|targeted|tracking)\b/,
);
export const ABOUT_MAIL = /mail|newsletter|subscri|abonn|correo|boletin|nieuwsbrief|рассылк/;
export const SIGN_UP =
  /\bsubscribe\b|sign (me )?up|\bjoin\b|\banmelden|\babonnieren|s'abonner|s'inscrire|\bsuscrib/;

export const says = (control: Control, pattern: RegExp): boolean => pattern.test(fold(control.label));
export const leaves = (control: Control): boolean =>
  says(control, UNSUBSCRIBE) && !says(control, STAY_OR_HARM) && control.label.length <= 80;
/** It stops all of the sender's mail, and not one list. */
export const coversAll = (control: Control): boolean =>
  (says(control, ALL) && !says(control, /\bthis (topic|thread|list|newsletter)/)) ||
  /(block|black)_?list|global|(^|[\W_])all$/i.test(control.name ?? '');
export const isExit = (choice: Control): boolean =>
  (says(choice, UNSUBSCRIBE) || says(choice, NO_MAIL)) && !says(choice, TAKES_BACK) && !says(choice, CONSENT);
