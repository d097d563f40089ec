import { parse } from 'tldts';
import { domainOf, localPartOf } from '../address.js';
import { isFreeMail } from './free-mail.js';

const YOUR =
  '(?:your|my|our|the|some|any|ihre?|deine?|meine?|votre|ton|mon|ma|tu|su|mi|tuo|tua|iltuo|latua|mio|ilmio|lamia|seu|sua|meu|uw|jouw|je|mijn|twoj|twoja|din|vas)';
const THING =
  '(?:domain|domaine|dominio|domein|domena|site|website|webseite|seite|sitio|sito|strona|company|firma?|business|empresa|entreprise|societe|azienda|bedrijf|unternehmen|e?mail|correo|address|adresse|url|host|provider|anbieter)';
const EXAMPLE =
  '(?:examples?|exemple|exemplo|ejemplo|esempio|beispiel|voorbeeld|przyklad|exempel|eksempel|ornek|sample|test|demo|dummy|placeholder|lorem(?:ipsum)?)';

const DOMAIN_NAME = new RegExp(
  `^(?:${EXAMPLE}(?:${THING}|\\d+)?|${YOUR}?${THING}(?:name)?|your(?:store|shop|brand|name|restaurant|hotel|agency|web|friends?)(?:name)?|firmenname|bedrijfsnaam|(?:site|firma|alan)adi(?:niz)?|nom(?:de|du|e|edel|bre|brede)?${THING}|muster(?:mann|firma|frau|gmbh|domain|seite)?|maxmustermann|xxx+|xyz|yyy+|[a-d]|reallygreatsite|somewhere|localhost)$`,
);
/** Under another suffix, these are somebody's. */
const DOT_COM =
  /^(?:abc|123|admin|divi|(?:john|jane)?doe|mystore|your(?:clinic|salon|practice|studio|cafe|bakery|church|school|firm|lawfirm|organi[sz]ation|blog|(?:domain|email|site)here))\.com$/;
/** Names of themes' makers and their demos, which stay in a site's header when nobody fills it in. */
const THEME_MAKER =
  /themes?$|^themes?(?:forest|rex|fusion|isle|grill|um)$|templates?$|^(?:envato|qodeinteractive|colorlib|untitled|templatemo(?:nster)?|demolink|bootstrapmade|wpastra|oceanwp|ancorathemes|webflowtemplates?)$/;

const FIRST =
  '(?:first(?:name)?|initial|forename|vorname|prenom|nome|nombre|voornaam|imie|fornamn|fornavn|etunimi|name)';
const LAST =
  '(?:last(?:name)?|surname|nachname|name|nom|cognome|apellidos?|sobrenome|achternaam|nazwisko|efternamn|etternavn|efternavn|sukunimi)';
/** A pattern for the reader to fill in, at whatever domain. */
const PATTERN = new RegExp(
  `^(?:${FIRST}${LAST}|firstname|.?lastname|(?:e?mail|name)here|your${THING}(?:name)?|(?:company|business)name|vorname|nachname|name|username|${YOUR}(?:e?mail|name|nom|nome|nombre|correo|adresse)(?:address|adresse|here)?|example|exemple|ejemplo|esempio|beispiel|(?:max|erika)?muster(?:mann|frau)|(?:john|jane)doe|you|someone|somebody|undefined|null)$`,
);
/** Stand-ins that are real often enough at a business's own domain. */
const STAND_IN =
  /^(?:you|your|user|usuario|utente|test|testing|demo|sample|abc|xyz|foo|nom|nome|nombre|naam|e?mail|correo|johnsmith|joebloggs|mariorossi|jeandupont|jankowalski|juanperez|filler)$/;

const RESERVED =
  /^(?:info|contact|support|admin|hello|sales|office|company|(?:info|contact)?(?:example|demo)\d*)$/;

const plain = (text: string): string => text.normalize('NFD').replace(/[\p{M}._-]/gu, '');

/** Whether an address is a form's example, a template's leftover or a pattern to fill in. */
export function isPlaceholder(address: string, isOwnDomain: boolean): boolean {
  const [local, domain] = [plain(localPartOf(address)), domainOf(address)];
  if (PATTERN.test(local)) return true;
  if (isOwnDomain) return /^(?:example\.(?:com|net|org)|test\.com)$/.test(parse(domain).domain ?? '');
  if (isFreeMail(domain))
    return (
      STAND_IN.test(local) ||
      // No provider gives these away.
      (/^(?:gmail|hotmail|outlook|yahoo)\.com$/.test(domain) && RESERVED.test(local)) ||
      (/^e?mail\.com$/.test(domain) &&
        /^(?:info|contact|hello|support|john|jane|admin|office|my|me)$/.test(local))
    );
  const name = plain(parse(domain).domainWithoutSuffix ?? '');
  return (
    DOT_COM.test(domain) ||
    DOMAIN_NAME.test(name) ||
    THEME_MAKER.test(name) ||
    /^(?:you|your|user|test|filler)$/.test(local)
  );
}
