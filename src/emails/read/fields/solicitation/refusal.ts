import { alternatives, firstMatches } from '../common/words.js';

const REACH = 220;
const MOST_MENTIONS = 20;

/** Words for sales mail. Few pages have one, so the rest of the test rarely runs. */
const SALES_MAIL = new RegExp(
  alternatives(`
    solicit[aeio] sales_(?:e-?mail|pitch|call|enq|inq|offer|mess) cold_(?:e-?mail|call|outreach) marketing_(?:e-?mail|call|offer|mess|enq|inq)
    advertising_(?:e-?mail|and_info|mat) werbung werbe-?(?:e-?)?mail werbezweck akquise démarchage prospection acquisitie publicidad pubblicit
    営業(?:目的|メール|の)`),
  'gi',
);

/** A sentence that turns such mail away. */
const REFUSAL = new RegExp(
  alternatives(`
    \\bno_(?:\\w+,?_){0,3}(?:solicit(?:ing|ations?)|(?:sales|cold|marketing)_(?:e-?mails?|pitch|calls?|enq|inq|offers?|outreach))
    (?:not|n.t|never)_(?:accept|want|wish|welcome|respond|reply|answer|consent).{0,60}(?:solicitation|(?:sales|cold|marketing)_(?:e-?mail|pitch|call|enq|inq|offer|mess))
    (?:not|n.t|never)_(?:accept|want|wish|welcome|respond|reply|answer|consent).{0,40}unsolicited_(?:\\w+_)?(?:e-?mail|sales|market|advert|commercial|offer)
    (?:not|n.t)_(?:use|be_used|contact_us|e-?mail_us|send_us).{0,60}(?:solicit|(?:sales|marketing)_(?:e-?mail|pitch|offer|mess))
    (?:solicitations?|sales_(?:e-?mails?|pitches|enquiries|inquiries)|unsolicited_(?:sales|market|advert|commercial)).{0,70}(?:not_(?:welcome|accepted|wanted|permitted)|ignored|deleted|reported|prohibited|rejected)
    contact_(?:data|details|information).{0,160}(?:unsolicited|not_(?:expressly_|explicitly_)?requested|advertising).{0,120}(?:reject|prohibit|object|contradict|forbid)
    (?:object|prohibit|reject|forbid).{0,60}contact_(?:data|details|information).{0,160}(?:unsolicited|advertising)
    kontakt(?:daten|informationen).{0,160}werb.{0,120}(?:widersproch|widersprech|untersag|nicht_(?:gestattet|erwünscht|erlaubt)|unerwünscht|verboten)
    (?:widersprech|untersag)en?_(?:wir|ich|hiermit|der|jeder).{0,200}(?:unverlangt|angefordert|unaufgefordert|unerwünscht|kontaktdaten).{0,60}werb
    rechtliche_schritte.{0,60}(?:unverlangt|unaufgefordert).{0,30}werb widerspruch_(?:gegen_)?werbe-?(?:e-?)?mails
    (?:bitte|wünschen?|möchten?|wollen)_keine_(?:\\S+_)?(?:werbung|werbe-?(?:e-?)?mails|(?:kalt)?akquise) keine_(?:kalt)?akquise
    (?:werbung|werbe-?(?:e-?)?mails|akquise)_(?:(?:ist|sind)_)?(?:unerwünscht|nicht_erwünscht)
    (?:pas_de|aucune?|refus\\p{L}+_(?:tout|le))_(?:démarchage|prospection) (?:démarchage|prospection)_(?:commerciale?_)?(?:est_)?(?:interdit|refusé|s.abstenir)
    geen_acquisitie acquisitie.{0,60}niet_(?:op_prijs|gewenst)
    no_(?:aceptamos|deseamos|queremos)_(?:recibir_)?publicidad non_(?:accettiamo|desideriamo|inviateci).{0,30}pubblicit
    営業.{0,30}(?:お断り|ご遠慮|お控え)`),
  'iu',
);
/** A promise to the visitor, or a rule for users among themselves, says nothing about mail to the business. */
const OTHER_MEANING =
  /\b(?:we|i)(?: will| do|.ll)? (?:not|never|don.t|won.t) (?:send|sell|share|use)|if you (?:do not|don.t|no longer)|you (?:will|.ll) (?:get|receive)|no spam|other users|opt.out|unsubscribe|(?:not|nor) (?:an? |constitute )|advertisement, |sie (?:können|haben das recht)|(?:wenn|falls|sofern) sie|ihre[nr]? (?:kontakt|personenbezogenen )?daten|si (?:vous|no desea)|vos données/i;

export function refusesSalesMail(text: string): boolean {
  for (const { index } of firstMatches(SALES_MAIL, text, MOST_MENTIONS)) {
    const before = text.slice(Math.max(0, index - REACH), index).replace(/^.*(?:\p{Ll}{3}[.!?] |\n)/su, '');
    const sentence = before + text.slice(index, index + REACH).replace(/(?:(?<=\p{Ll}{3})[.!?] |\n).*/su, '');
    if (REFUSAL.test(sentence) && !OTHER_MEANING.test(sentence)) return true;
  }
  return false;
}
