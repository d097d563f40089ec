import { anyOf, fold } from '../../message/vocabulary.js';

/** Only what is said to be done. "You will be unsubscribed" stands on many pages that still want a click. */
const DONE = anyOf(
  /\b(you|address|e-?mail|\S+@\S+)('ve| have| has| was| were|'re| are| is)( now| already| successfully| been)* (unsubscribed|opted[ -]out)/,
  /\b(you|address|e-?mail|\S+@\S+)('ve| have| has| was| were)( now| already| successfully| been)+ removed from/,
  /(?<!\b(be|being) )(successfully (unsubscribed|opted[ -]out)|unsubscribed successfully)/,
  /\b(unsubscribe|unsubscription|opt[ -]out)( request)?( was| is| has been)? (successful|completed?|confirmed)\b/,
  /(erfolgreich|wurden?|wurdest|bist|sind|hast dich|haben sich)( \S+){0,9} (abgemeldet|ausgetragen|abbestellt)|abmeldung (war )?(erfolgreich|bestatigt)|adresse wurde (von|aus)( \S+){1,3} entfernt/,
  /(avez( bien)? ete|etes( bien| maintenant| desormais)?) (desabonne|desinscrit)|(desinscription|desabonnement) (confirme\b|reussi|a (bien )?ete pris)|avez ete (supprime|retire)e? de/,
  /(has?|sido) dad[oa] de baja|(suscripcion|inscricao|subscricao|assinatura)(( \S+){0,4} (ha sido|foi))? cancelada|(has?|estas?|sido) desuscrit[oa]|desuscripcion confirmada/,
  /(has? cancelado (la|su|tu) suscripcion|cancelou a (sua )?(inscricao|subscricao))|foi descadastrad|procedemos (com o|ao) cancelamento/,
  /(sei|e) stat[oa] (disiscritt|(cancellat|rimoss)[oa] dall)|iscrizione (e stata )?(annullata|cancellata)|(cancellazione|disiscrizione) e (avvenuta|stata effettuata)/,
  /(bent|is)( \S+){0,2} (afgemeld|uitgeschreven)|\b(ar|har|er)( nu| na| blivit| blevet| blitt)? (avregistrera[dt]|avanmald|avprenumerera[dt]|a[fv]meldt)|tilaus (on )?peruutettu|olet poistunut/,
  /został\S* wypisan|odsubskrybowano|wypisano|zrezygnowano z subskrypcji|(byl\w*|jste)( \S+){0,2} odhlas(en|il)|uyeli(k|giniz)i? (bitirildi|bitirdiniz|sonland[iı]r[iı]ld[iı])|(abonelikten|listemizden) c[iı]kt[iı]n[iı]z/,
  /odber (byl|ste) uspesne zrus|sikeresen leiratkozott|leiratkoztal|(v-ati|fost) dezabonat|успішно відписано|ви відписалися|telah (berhasil membatalkan |berhenti ber)langganan|đa huy đang ky/,
  /вы (успешно |были )?(отписа(лись|ны)|удалены из)|(配信|登録|購読)[をの]?(停止|解除)(しました|されました|が完了|に成功)|退[订訂]成功|已[经經]?(成功)?(退[订訂]|取消(您的)?[订訂][阅閱])|(수신 ?거부|구독 ?(해지|취소))(가? 완료|됨|되었)/,
);

/** It also stands above a button as a warning, so it is evidence only with more to go on. */
const NO_MORE_MAIL = anyOf(
  /(will no longer|will not|won't) (receive|get)\b/,
  /(erhalt\w*|wird|bekomm\w+)( \S+){0,6} (nicht mehr|keine( \S+){1,4} mehr)|ne recevr\w+ plus|(ya no recibira|no volvera a recibir|dejara de recibir)/,
  /nao (recebera|ira receber|vai receber) mais|non ricevera\w? piu|ontvangt( \S+){0,6} (niet (langer|meer)|geen)/,
);

const SAVED = anyOf(
  /(preferences|settings|changes)( for \S+)?( have been| were| are)?( successfully)? (saved|updated)/,
  /einstellungen( \S+){0,4} (gespeichert|aktualisiert)|preferences( \S+){0,6} (enregistrees|mises a jour)/,
  /preferen(cias|ze)( \S+){0,6} (a[ct]+ualizadas|guardadas|salvas|aggiornate|salvate)|voorkeuren( \S+){0,4} (opgeslagen|bijgewerkt)/,
);

const MAIL_SENT =
  /confirmation (e-?mail|message|link)( has been| was)? sent|(link|instructions) in the e-?mail|check your (inbox|e-?mail)|link in einer e-mail|enlace( \S+){0,3} en el (email|correo)|lien du message/;

/** A condition, a promise or a question, any of which takes a claim back. */
const CONDITION = anyOf(
  /\b(if|once|when|after|until|unless|before|whether|why|ensure|make sure|by (click|press|confirm|unsubscrib)\w+|click|to (confirm|complete|verify|be|get))\b/,
  /\b(wenn|sobald|falls|nach|werden|si|une fois|als|om|hvis|jesli)\b|(^| )если |[?？]$/,
);
const DENIAL = anyOf(
  /\b(not|never|cannot|unable|fail(ed|ure)?|error)\b|n't\b/,
  /\b(nicht|kein\w*|fehler|pas|erreur|no se|no te|no ha|no has|no estas?|nao|non|niet|inte|ikke|nie|ei)\b|(^| )не |未|失败|失敗|ません|않|실패/,
);

/** Privacy banners confirm opt-outs too. */
const OTHER_OPT_OUT = /\b(cookies?|tracking|targeted|sale of|selling|sharing)\b/;

/** What follows the claim, and neither limits nor denies it. */
const HARMLESS_TAIL =
  /,? (and|so)( you)? (will not|won't|will no longer|will never) .*| and, if you were subscribed.*| und (erhalten|werden|wirst|erhaltst) .*| et (vous )?ne recevr.*/;

function sentenceThat(text: string, holds: (claim: string) => boolean): string | undefined {
  return text
    .split(/\n|(?<=[.!?])\s|(?<=[。！？])/)
    .map((sentence) => sentence.trim())
    .find((sentence) => {
      const claim = sentence.length <= 300 ? fold(sentence).replace(HARMLESS_TAIL, '') : '';
      return holds(claim) && !CONDITION.test(claim) && !OTHER_OPT_OUT.test(claim);
    });
}

/** The sentence in which a page says that the reader has been unsubscribed. */
export function findConfirmation(text: string): string | undefined {
  return sentenceThat(text, (claim) => DONE.test(claim) && !DENIAL.test(claim));
}

/** The sentence in which a page says that it saved a choice. It is evidence only if that choice was to leave. */
export function findSavedNotice(text: string): string | undefined {
  return sentenceThat(text, (claim) => SAVED.test(claim) && !DENIAL.test(claim));
}

/**
 * "You will no longer receive this newsletter". On a page that was only opened, it counts with the reader's
 * address for "you", as Ghost and Mautic put it.
 */
export function findFarewell(text: string, wasAsked: boolean): string | undefined {
  if (/are you sure|please confirm|\bto confirm\b/.test(fold(text))) return undefined;
  return sentenceThat(text, (claim) => (wasAsked || /^\S+@\S+ /.test(claim)) && NO_MORE_MAIL.test(claim));
}

export function announcesConfirmationMail(text: string): boolean {
  return MAIL_SENT.test(fold(text));
}
