import { hostOf } from '../message/address.js';
import type { Message } from '../message/message.js';
import { organisationOf } from '../message/organisation.js';
import { anyOf } from '../message/vocabulary.js';
import type { Topic } from './topics.js';

const ROLES: [Topic, RegExp][] = [
  ['security', /secur|sicherheit|seguridad|verif|\bauth\b|\botp\b|password|\blogin|signin|identity|\bsso\b/],
  ['delivery', /track|shipment|shipping|deliver|dispatch|parcel|paket|versand|sendung|colis|livraison|envio/],
  [
    'billing',
    /bill(ing|s)\b|\be-?bill|bill-?pay|invoice|receipt|payment|statement|transaction|rechnung|factur|fatt?ur|faktur/,
  ],
  ['order', /\borders?\b|orderstatus|confirm|bestell|commande|pedido|ordini|zamowieni|purchase/],
  ['appointment', /booking|reserva|appointment|termin\b|buchung|itinerary|calendar/],
  ['service', /\baccounts?\b|\baccts\b|\bkonto\b|\bstatus\b|\btx\b|\btrans\b/],
];
const MARKETING_ROLE = anyOf(
  /news|marketing|promo|offer|deals?\b|campaign|digest|weekly|daily|editor|\bblog|community|insider|discover|recommend/,
  /angebot|offre|oferta|novedades|novidades|nieuws|boletin/,
);
const AUTOMATIC = /no.?reply|not.?reply|notif|alert|\bauto|service|support|help|customer|kunden|system|admin/;

/** The part of an address that its owner chose for a purpose: the name and the subdomain, but not the brand. */
function roleWords({ sender }: Message): string {
  const host = hostOf(sender);
  const subdomain = host.slice(0, host.length - organisationOf(sender).length);
  return `${sender.slice(0, sender.lastIndexOf('@'))} ${subdomain}`.replaceAll('_', ' ');
}

export function senderRole(message: Message): Topic | 'marketing' | 'automatic' | undefined {
  const words = roleWords(message);
  const [topic] = ROLES.find(([, pattern]) => pattern.test(words)) ?? [];
  if (topic) return topic;
  if (MARKETING_ROLE.test(words)) return 'marketing';
  return AUTOMATIC.test(words) ? 'automatic' : undefined;
}
