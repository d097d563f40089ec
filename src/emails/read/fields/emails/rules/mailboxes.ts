import { wordSet } from '../../../html/word-set.js';
import { domainOf, localPartOf } from '../address.js';
import { isFreeMail } from './free-mail.js';

/** What a mailbox is for, the best to write to first. */
export type Purpose = 'general_inbox' | 'customer_desk' | 'named_mailbox' | 'department' | 'back_office';

const GENERAL = wordSet(`
  info infos information informations informazioni informacion informacje informatie contact contacts
  contactus contatti contatto contacto contato contacte kontakt kontakty hello hallo hola ola ciao bonjour
  hi hey hej hei moin servus howdy welcome willkommen office mail email post posta postbus correo enquiries
  enquiry inquiries inquiry general geral reception rezeption recepcion recepcja receptie empfang accueil
  frontdesk buero buro biuro bureau kontor kantoor oficina ufficio sekretariat secretariat secretaria
  segreteria anfrage anfragen zentrale praxis kanzlei cabinet studio team iletisim bilgi iroda toimisto инфо`);

const CUSTOMER = wordSet(`
  administration verwaltung asiakaspalvelu kundeservice kundtjanst sales service services support help care
  customerservice customercare customers kundenservice kundendienst serviceclient booking bookings
  reservation reservations reservierung reservas reserveringen prenotazioni rezerwacje appointments termin
  termine order orders bestellung commande commandes pedidos ordini zamowienia zakaz shop store webshop onlineshop ecommerce sklep
  boutique verkauf vertrieb verkoop ventas vendas vendite commercial comercial commerciale quotes estimates
  devis atendimento assistenza soporte klantenservice admin manager desk workshop werkstatt atelier`);

const DEPARTMENT = wordSet(`
  verlag leserbriefe press presse pressa prensa stampa media pr marketing advertising ads werbung anzeigen
  editor editors editorial redaktion redaction redazione redaccion news newsletter tips events partners
  partnerships wholesale feedback investor investors ir donations membership volunteer purchasing einkauf
  returns complaints reklamation widerruf retoure retouren refunds affiliates sponsorship`);

const BACK_OFFICE = wordSet(`
  job jobs employment career careers hr hiring recruit recruiting recruitment recrutement bewerbung
  bewerbungen karriere personal emploi rh rrhh empleo lavoro lavoraconnoi praca rekrutacja kariera vacatures
  cv privacy datenschutz datenschutzbeauftragter dataprotection dpo dpd dsb gdpr dsgvo rgpd rodo iod lopd
  privacidad privacidade legal compliance copyright dmca abuse security billing invoice invoices invoicing
  accounts accounting payments payroll finance buchhaltung rechnung rechnungen compta comptabilite
  facturation facturacion facturen fatture fatturazione amministrazione contabilita faktury faktura
  ksiegowosc webmaster webadmin webteam postmaster hostmaster root unsubscribe pec stellen ausbildung
  stage stages candidature candidatures candidati curriculum sollicitatie sollicitaties werken jobb rekry vagas
  resume resumes talent internships accessibility barrierefreiheit whistleblowing whistleblower hinweisgeber
  ethics dataprivacy privacyofficer protecciondedatos personvern tietosuoja accountspayable kreditoren factura
  facturas factures lasku laskut laskutus optout spam`);

/** Italy's and Germany's certified mail, which is for legal notices. */
const CERTIFIED =
  /(?:^|\.)(?:pec|\w*pec|pec\w*mail|cert|legalmail|postacert|postecert|sicurezzapostale|de-mail)\.(?:[^.]+\.)?(?:it|de|eu|com)$/;

const KINDS: [Purpose, ReadonlySet<string>][] = [
  ['back_office', BACK_OFFICE],
  ['department', DEPARTMENT],
  ['customer_desk', CUSTOMER],
  ['general_inbox', GENERAL],
];

export function isRoleWord(word: string): boolean {
  return KINDS.some(([, words]) => words.has(word));
}

/** `hasBusinessName` says that the mailbox is named after the business, as in `acme@acme.com`. */
export function purposeOf(address: string, hasBusinessName: boolean): Purpose {
  const domain = domainOf(address);
  if (CERTIFIED.test(domain) && (domain.endsWith('.it') || /^(?:pec|cert)\.|de-mail/.test(domain)))
    return 'back_office';
  const local = localPartOf(address)
    .replace(/\+.*/, '')
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/\d+$/, '');
  const parts = local.split(/[._-]/);
  // A short word may be initials, as in `hr.meier`. At a free provider it names the trade, as in `meier.legal`.
  const longParts = isFreeMail(domain) ? [] : parts.filter((part) => part.length > 3);
  const words = [parts.join(''), ...longParts];
  return (
    KINDS.find(([, kind]) => words.some((word) => kind.has(word)))?.[0] ??
    (hasBusinessName ? 'general_inbox' : 'named_mailbox')
  );
}
