import { unwrapped } from './wrappers.js';

/** A site to crawl. */
export interface Site {
  /** The same for every spelling of one site, so that their rows share a crawl. */
  key: string;
  url: string;
  /** The cell gave no scheme, so https is a guess. */
  isBare?: boolean;
}

export type CellVerdict = Site | 'empty' | 'invalid_url' | 'unsupported_scheme';

const PLACEHOLDER =
  /^(n\.?\/?a\.?|#n\/a|n\.?\/?d\.?|k\.?a\.?|none|null|nil|nan|undefined|unknown|false|tb[adc]|no|(no|not) (web ?site|site|available|found)|[^\p{L}\p{N}]*|0)$/iu;
const GOOGLE_REDIRECT = /^(?:(?:https?:\/\/)?(?:www\.)?google\.[a-z.]+)?\/url\?(.*)$/i;
/** `http://` as people mistype it: twice, a letter short or over, without its colon, with one slash or with backslashes. */
const WEB_SCHEME = /^(?:(?:h{1,2}t{1,3}|tt)p{1,2}(s?)(?::[/\\]*|;?[/\\]{2})\s*)+/i;
const OTHER_SCHEME =
  /^(?:[a-z][a-z\d+.-]*:\/\/|(?:mailto|tel|sms|fax|file|data|javascript|about|skype|sip):)/i;
const DOMAIN_OR_IP = /^(?:[\w-]+\.)+(?:[a-z]{2,}|xn--[a-z\d-]+)$|^\d+(?:\.\d+){3}$|^\[.*\]$|^localhost$/;
const TRACKING_PARAMETER = /^(utm_.*|gclid|fbclid|msclkid|y_source|srsltid|mc_[ce]id)$/i;
/** A query that an export has encoded, or joined on with `&`, so that it reads as part of the path. */
const MISPLACED_QUERY = /(?:%(?:25)?3F|&(?=utm_))(\w+(?:=|%(?:25)?3D).*)$/i;
const LONGEST_URL = 4000;

function unwrap(cell: string): string {
  const query = GOOGLE_REDIRECT.exec(cell)?.[1];
  if (query !== undefined) {
    const parameters = new URLSearchParams(query);
    return unwrapped(parameters.get('q') || parameters.get('url') || '');
  }
  // Scrapers of Google Maps leave its own links without their host.
  if (cell.startsWith('/aclk?')) return unwrapped(`https://www.google.com${cell}`);
  const href = /^[\w.-]+\//.test(cell) ? `https://${cell}` : cell;
  const destination = unwrapped(href);
  return destination === href ? cell : destination;
}

function siteAt(url: URL): Site {
  const misplaced = url.search ? null : MISPLACED_QUERY.exec(url.pathname);
  if (misplaced) {
    url.search = misplaced[1]?.replace(/%(?:25)?3D/gi, '=').replace(/%(?:25)?26/g, '&') ?? '';
    url.pathname = url.pathname.slice(0, misplaced.index);
  }
  if (url.search) {
    const tracking = [...url.searchParams.keys()].filter((name) => TRACKING_PARAMETER.test(name));
    for (const name of tracking) url.searchParams.delete(name);
  }
  url.hash = url.username = url.password = '';
  return {
    key: url.host.replace(/^www\./, '') + url.pathname.replace(/\/$/, '') + url.search,
    url: url.href,
  };
}

/** Reads a website cell as people and exports write it. Of several addresses, the first counts. */
export function parseWebsiteCell(cell: string): CellVerdict {
  if (cell.length > LONGEST_URL) return 'invalid_url';
  const text = cell.replace(/\p{Cf}/gu, '').trim();
  if (PLACEHOLDER.test(text)) return 'empty';

  const target = unwrap(text.replace(/^["'<([]+(?![\da-f]*:)/i, '')).trim();
  const scheme = WEB_SCHEME.exec(target);
  if (!scheme && OTHER_SCHEME.test(target)) return 'unsupported_scheme';

  const [first = ''] = target
    .slice(scheme?.[0].length)
    .split(/[\s|]|(?<=^[^/]*)[,;]|[,;](?=https?:|www\.)/i, 1);
  const address = first.replace(/^\/\//, '').replace(/["'>,;]+$|(?<=^[^/]*)[.)]+$/, '');
  const url = URL.parse(`http${scheme?.[1] ?? 's'}://${address}`);
  if (!url) return 'invalid_url';

  url.hostname = url.hostname.replace(/\.$/, '');
  // The URL parser reads a phone number or a price as an IP address, and an email address as a login.
  const isMisread =
    !scheme && (url.username !== '' || (/^[\d.]+$/.test(url.hostname) && !address.startsWith(url.hostname)));
  return DOMAIN_OR_IP.test(url.hostname) && !isMisread
    ? { ...siteAt(url), ...(!scheme && { isBare: true }) }
    : 'invalid_url';
}
