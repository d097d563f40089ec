import { parse } from 'tldts';
import { wordSet } from '../../../html/word-set.js';
import { SERVICES } from '../../../../site/platforms.js';

/** Services that privacy policies and templates name with their address. */
const VENDORS = wordSet(`
  webador.com webador.de webador.fr jouwweb.nl duda.co hibu.com linkeo.com ecwid.com bigcommerce.com
  prestashop.com woocommerce.com shopifyemail.com instagram.com meta.com whatsapp.com twitter.com linkedin.com
  pinterest.com tiktok.com youtube.com vimeo.com hotjar.com matomo.org etracker.com calendly.com zendesk.com
  klaviyo.com brevo.com sendinblue.com cleverreach.com rapidmail.de mailerlite.com mailjet.com mollie.com
  sumup.com adyen.com trustedshops.de trustedshops.com trustpilot.com webwinkelkeur.nl cookieyes.com termly.io
  userway.org accessibe.com e-recht24.de mittwald.de netcup.de df.eu united-domains.de raidboxes.io`);

const REGULATORS = wordSet(`
  cnil.fr cm2c.net medicys.fr ico.org.uk sra.org.uk cqc.org.uk fca.org.uk gdc-uk.org tpos.co.uk theprs.co.uk
  gpdp.it garanteprivacy.it aepd.es agpd.es uodo.gov.pl uokik.gov.pl dsb.gv.at dataprotection.ie cnpd.pt
  cniacc.pt cnpd.lu apd-gba.be autoriteitpersoonsgegevens.nl imy.se arn.se naih.hu coi.cz uoou.cz soi.sk
  anpc.ro dataprotection.ro dpa.gr azop.hr ip-rs.si aki.ee oaic.gov.au privacy.org.nz priv.gc.ca
  inforegulator.org.za datenschutzzentrum.de om.fi bafin.de dihk.de brak.de`);

const REGULATOR_NAME =
  /(?:^|[.-])(?:datenschutz\.[\w-]+\.de|(?:ldi|lfd|lfdi|lda|bfdi|tlfdi)\.[\w.-]*de|ihk|hwk|edoeb|datatilsynet|privacycommission\w*|\w*(?:aerzte|anwalts|berater|apotheker|notar|architekten)kammer|\w*schlicht(?:er|ung)\w*|\w*ombuds\w*|mediat\w+-conso\w*)(?:[.-]|$)|^datenschutz-(?:berlin|hamburg|bayern)\.de$/;

/** Whose a domain is, if every site that names it names someone else. */
export function institutionAt(domain: string): 'platform' | 'regulator' | undefined {
  const { domain: registrable, domainWithoutSuffix: name } = parse(domain);
  if (SERVICES.has(name ?? '') || VENDORS.has(registrable ?? '')) return 'platform';
  return REGULATORS.has(registrable ?? '') || REGULATOR_NAME.test(domain) ? 'regulator' : undefined;
}

/** Whether a domain is a state's. A library or a school has its own address at one. */
export function isOfficial(domain: string): boolean {
  return /\.(?:gov|gouv|gob|govt|gv|gc)(?:\.[a-z]{2})?$/.test(domain);
}
