import { getDomain } from 'tldts';

const MOST_LAYERS = 4;
/** The names under which a redirector takes its destination, the surest first. */
const DESTINATION =
  'adurl ds_dest_url redirect_url redirect_uri redirect_to url q u uddg to target dest destination link goto redirect out href r z website'.split(
    ' ',
  );
/** A host or path that says that it only sends the visitor on. */
const REDIRECTOR =
  /redir|safelinks|outbound|outgoing|external|leav(?:e|ing)|clic?k|clk|track|(?:^|[/._-])(?:url|l|r|u|go|goto|out|away|exit|link|ck|jump|forward|visit|warn)(?:[/._-]|$)/i;
/** Wrappers that keep the destination in their path. */
const IN_PATH = [
  /^https?:\/\/(?:www\.)?google\.[a-z.]+\/amp\/s\/(.+)/i,
  /^https?:\/\/urldefense\.com\/v3\/__(.+?)__;/i,
  /^https?:\/\/(?:href\.li|anonym\.to)\/\?(.+)/i,
  /^https?:\/\/web\.archive\.org\/web\/\w+\/(.+)/i,
  /^https?:\/\/r\.search\.yahoo\.com\/.*\/RU=([^/]+)/i,
];
const WHOLE_URL = /^(?:https?:\/\/|www\.)/i;
const BARE_OR_WHOLE_URL = /^(?:https?:\/\/|(?:[\w-]+\.)+(?!html?\b|php|aspx?\b|jsp)[a-z]{2,}(?:\/|$))/i;
const ADVERT = new RegExp(
  [
    String.raw`^(?:[\w-]+\.)*(?:google|bing|yahoo|msn)\.[a-z.]+/(?:pagead/|aclk|aclick)`,
    String.raw`^(?:[\w-]+\.)*(?:googleadservices\.com|doubleclick\.net|dartsearch\.net|syndicatedsearch\.goog)/`,
    String.raw`^(?:adclick|adclicks|clickserve|yabs)\.[\w-]+\.`,
    String.raw`^(?:[\w-]+\.)*yelp\.[a-z.]+/adredir|^duckduckgo\.com/y\.js|^paid\.outbrain\.com/`,
  ].join('|'),
  'i',
);

/** True for an advert's click link. A request for it would be billed to the business. */
export function isAdvertLink({ hostname, pathname }: URL): boolean {
  return ADVERT.test(hostname + pathname);
}

const withScheme = (url: string): string => (/^https?:/i.test(url) ? url : `https://${url}`);

function percentDecoded(text: string): string {
  return /^https?%/i.test(text) ? (new URLSearchParams(`v=${text}`).get('v') ?? text) : text;
}

/** Bing writes `a1` and then the destination in base64. Proofpoint writes `-` for `%`, and `_` for `/`. */
function decoded(value: string): string {
  if (value.startsWith('a1aHR0c')) return Buffer.from(value.slice(2), 'base64').toString();
  const isProofpoint = /^https?-3A__/i.test(value);
  return percentDecoded(isProofpoint ? value.replaceAll('-', '%').replaceAll('_', '/') : value);
}

/** Google Translate puts the site's name into its own host, with `-` for a dot and `--` for a hyphen. */
function untranslated(href: string): string | undefined {
  const [, name, path] = /^https:\/\/([\w-]+)\.translate\.goog([^?#]*)/i.exec(href) ?? [];
  return name && `https://${name.replace(/--?/g, (dashes) => (dashes === '-' ? '.' : '-'))}${path}`;
}

function destinationOf(href: string): string | undefined {
  const inPath = IN_PATH.map((pattern) => pattern.exec(href)?.[1]).find(Boolean);
  if (inPath) return withScheme(percentDecoded(inPath));
  const url = href.includes('?') ? URL.parse(href) : null;
  if (!url || !(url.pathname === '/' || REDIRECTOR.test(url.hostname + url.pathname) || isAdvertLink(url)))
    return undefined;
  const values = new Map([...url.searchParams].map(([name, value]) => [name.toLowerCase(), decoded(value)]));
  // Elsewhere, a bare name may be a search's words.
  const shape = /\/redirect\/?$/i.test(url.pathname) ? BARE_OR_WHOLE_URL : WHOLE_URL;
  const destination = DESTINATION.map((name) => values.get(name) ?? '').find(
    (value) => shape.test(value) && getDomain(value) !== getDomain(url.hostname),
  );
  return destination && withScheme(destination);
}

/** Where a link leads once its redirect wrappers are taken off. None of them is requested. */
export function unwrapped(href: string): string {
  let inner = href;
  for (let layers = 0; layers < MOST_LAYERS; layers++) {
    const destination = untranslated(inner) ?? destinationOf(inner);
    if (!destination) break;
    inner = destination;
  }
  return inner;
}
