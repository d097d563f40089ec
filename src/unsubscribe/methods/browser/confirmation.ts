import { anyOf, fold } from '../../message/vocabulary.js';

/** Only what is said to be done. "You will be unsubscribed" stands on many pages that still want a click. */
const DONE = anyOf(
  /\b(you|address|e-?mail|\S+@\S+)('ve| have| has| was| were|'re| are| is)( now| already| successfully| been)* (unsubscribed|opted[ -]out)/,
  /\b(you|address|e-?mail|\S+@\S+)('ve| have| has| was| were)( now| already| successfully| been)+ removed from/,
  /(?<!\b(be|being) )(successfully (unsubscribed|opted[ -]out)|unsubscribed successfully)/,
  /\b(unsubscribe|unsubscription|opt[ -]out)( request)?( was| is| has been)? (successful|completed?|confirmed)\b/,
  /(erfolgreich|wurden?|bist|sind)( \S+){0,5} (abgemeldet|ausgetragen|abbestellt)|abmeldung (war )?erfolgreich/,
  /(avez( bien)? ete|etes( bien| maintenant| desormais)?) (desabonne|desinscrit)|(desinscription|desabonnement) (confirme|reussi|a (bien )?ete pris)/,
  /(has?|sido) dad[oa] de baja|suscripcion (ha sido )?cancelada|foi descadastrad|inscricao (foi )?cancelada/,
  /(sei|e) stat[oa] disiscritt|iscrizione (e stata )?(annullata|cancellata)/,
  /(bent|is)( \S+){0,2} (afgemeld|uitgeschreven)|(ar|har)( nu| blivit)? avregistrera[dt]|został\S* wypisan/,
  /вы (успешно )?отписа(лись|ны)|配信(を)?(停止|解除)(しました|が完了)|退订成功|已(成功)?(退订|取消订阅)|수신 ?거부가? 완료/,
);

const SAVED = /(preferences|settings|changes)( have been| were| are)?( successfully)? (saved|updated)/;

/** A denial, a condition, a promise or a question, any of which takes the claim back. */
const DOUBT = anyOf(
  /\b(not|never|cannot|unable|fail(ed|ure)?|error|if|once|when|after|until|unless|before|whether|why|ensure|make sure|to (confirm|complete|verify|be|get))\b|n't\b/,
  /\b(nicht|kein\w*|fehler|wenn|sobald|falls|werden|pas|erreur|si|une fois|no se|no te|no ha|nao|non|niet|als|inte|nie)\b/,
  /(^| )(не|если) |未|失败|失敗|ません|[?？]$/,
);

/** Privacy banners confirm opt-outs too. */
const OTHER_OPT_OUT = /\b(cookies?|tracking|targeted|sale of|selling|sharing)\b/;

const HARMLESS_TAIL = /,? (and|so)( you)? (will not|won't|will no longer|will never) .*/;

function statements(text: string, pattern: RegExp): string[] {
  return text
    .split(/\n|(?<=[.!?])\s|(?<=[。！？])/)
    .map((sentence) => sentence.trim())
    .filter((sentence) => {
      const claim = sentence.length <= 300 ? fold(sentence).replace(HARMLESS_TAIL, '') : '';
      return pattern.test(claim) && !DOUBT.test(claim) && !OTHER_OPT_OUT.test(claim);
    });
}

/** The sentence in which a page says that the reader has been unsubscribed. */
export function findConfirmation(text: string): string | undefined {
  return statements(text, DONE)[0];
}

/** The sentence in which a page says that it saved a choice. It is evidence only if that choice was to leave. */
export function findSavedNotice(text: string): string | undefined {
  return statements(text, SAVED)[0];
}
