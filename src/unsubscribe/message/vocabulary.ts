/** Lower case, without Latin accents or invisible characters, on one line. All patterns are written for this form. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, '')
    .normalize('NFC')
    .replace(/[’‘`]/g, "'")
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'u');
}

/** Asking to leave a list: en, de, fr, es and pt, it, nl, Nordic, pl and cs, hu, ro, uk, id and vi, tr, ru, and ja, zh and ko. */
export const UNSUBSCRIBE = anyOf(
  /un-?subscribe|\bopt[ -]?out|remove me\b|be removed from|stop (receiving|getting)|no longer (wish|want) to receive/,
  /abmelden|abbestell|abzumelden|abzubestellen|austragen|abmeldung/,
  /desabonn|desinscri/,
  /dar(se|te|me)? de baja|desuscri|(cancelar|anular) (la |mi |tu |su |a |sua )?(suscripcion|assinatura|(in|sub)scric(ao|oes))|descadastr/,
  /disiscri|(annulla|cancella)(re)? (l'|la tua )?iscrizione|cancellati/,
  /afmeld|uitschrijven|uit te schrijven|af te melden/,
  /avregistrera|avprenumerera|avsluta prenumeration|meld deg av|avanmal|^avmeld$|frameld|peruuta tilaus|eroa postitus/,
  /wypisz|wypisac|odsubskrybuj|^rezygnuje$|zrezygnuj z (subskrypcji|newslettera)|odhlasit (se |z )?odber|^odhlasit$|zrusit odber/,
  /leiratkoz|dezabon|відписати|(batal|berhenti) berlangganan|huy đang ky/,
  /(abone|uye)likten (c[iı]k|ayr[iı]l)|listesinden c[iı]k|(abone|uye)lig(i|ini) (iptal|bitir|sonland)/,
  /отписат|отказаться от рассылки/,
  /(配信|購読|登録)[をのも]?(停止|解除)|退订|退訂|取消订阅|取消訂閱|수신 ?거부|구독 ?(취소|해지)/,
);

/** A page where leaving is one of the choices. */
export const PREFERENCES = anyOf(
  /(e-?mail|subscription|communication|notification) (preferences|settings)|(manage|update) (your )?preferences/,
  /e-?mail-einstellungen|preferences de communication|preferencias de (correo|e-?mail)|e-?mailvoorkeuren/,
);

/** Link text that says nothing itself, and leaves the meaning to its sentence. */
export const POINTER = anyOf(
  /^((please )?(click|tap|go) )?(here|this link|link)\b/,
  /\b(hier|ici|aqui|qui|har|her|tutaj|ce lien|este enlace)\b|здесь|сюда|ссылке|こちら|这里|這裡|여기/,
);
