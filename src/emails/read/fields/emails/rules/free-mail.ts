import { parse } from 'tldts';
import { wordSet } from '../../../html/word-set.js';

/** Providers with domains in many countries. */
const BRANDS = wordSet(`
  gmail googlemail outlook hotmail live msn yahoo ymail rocketmail aol icloud gmx yandex protonmail proton
  tutanota tutamail zohomail fastmail freenet t-online orange wanadoo tiscali btinternet btconnect bigpond`);

const DOMAINS = wordSet(`
  me.com mac.com pm.me mail.com email.com zoho.com hey.com tuta.io tuta.com comcast.net verizon.net att.net
  sbcglobal.net bellsouth.net cox.net charter.net earthlink.net optonline.net frontier.com windstream.net
  centurylink.net rr.com juno.com cogeco.ca shaw.ca rogers.com telus.net sympatico.ca bell.net videotron.ca
  sky.com talktalk.net virginmedia.com ntlworld.com blueyonder.co.uk eircom.net optusnet.com.au iinet.net.au
  tpg.com.au xtra.co.nz web.de posteo.de posteo.net mailbox.org arcor.de mail.de email.de online.de aon.at
  a1.net chello.at bluewin.ch sunrise.ch hispeed.ch free.fr sfr.fr neuf.fr laposte.net bbox.fr skynet.be
  telenet.be proximus.be ziggo.nl kpnmail.nl planet.nl xs4all.nl hetnet.nl home.nl libero.it virgilio.it
  alice.it tin.it tim.it email.it fastwebnet.it inwind.it telefonica.net movistar.es terra.es sapo.pt
  uol.com.br bol.com.br terra.com.br ig.com.br prodigy.net.mx wp.pl o2.pl onet.pl onet.eu op.pl interia.pl
  interia.eu poczta.fm vp.pl gazeta.pl seznam.cz email.cz centrum.cz volny.cz post.cz azet.sk centrum.sk
  freemail.hu citromail.hu abv.bg otenet.gr telia.com online.no mail.dk mail.ru bk.ru inbox.ru list.ru ya.ru
  rambler.ru ukr.net i.ua inbox.lv mynet.com walla.co.il qq.com 163.com 126.com 139.com 189.cn sina.com
  sohu.com foxmail.com aliyun.com yeah.net naver.com daum.net hanmail.net ocn.ne.jp biglobe.ne.jp nifty.com
  so-net.ne.jp docomo.ne.jp ezweb.ne.jp hinet.net rediffmail.com telkomsa.net mweb.co.za`);

const MOST_TYPED = ['gmail', 'hotmail', 'outlook', 'yahoo'];

/** Whether anyone can have a mailbox at this domain, so that it says nothing of whose an address is. */
export function isFreeMail(domain: string): boolean {
  const { domain: registrable, domainWithoutSuffix } = parse(domain);
  return DOMAINS.has(registrable ?? '') || BRANDS.has(domainWithoutSuffix ?? '');
}

/** Whether one letter added, left out, changed or swapped with the next turns one word into the other. */
function isOneSlipFrom(word: string, meant: string): boolean {
  let at = 0;
  while (at < word.length && word[at] === meant[at]) at++;
  const [rest, wanted] = [word.slice(at), meant.slice(at)];
  const isSwapped = rest === wanted.charAt(1) + wanted.charAt(0) + wanted.slice(2);
  return (
    rest !== wanted &&
    (isSwapped || [rest, rest.slice(1)].some((end) => end === wanted.slice(1)) || rest.slice(1) === wanted)
  );
}

/** Whether a domain is a big provider's with a slip of the hand, as `gmial.com` and `gmail.co` are. */
export function isMisspeltProvider(domain: string): boolean {
  if (/^(?:gmail|googlemail|icloud)\.(?!com$)|^(?:hotmail|outlook|yahoo)\.(?:co|cm|om)$/.test(domain))
    return true;
  const name = domain.slice(0, domain.indexOf('.'));
  return (
    MOST_TYPED.some((provider) => isOneSlipFrom(name, provider)) &&
    !/^.?mail$/.test(name) &&
    !isFreeMail(domain)
  );
}
