// The invented sites. Everything about one follows from its number, so the server and the checker agree.
import { THEME_TAGS } from './theme.js';

const SEED = 20_261_225;

/** A number from 0 up to 1 that depends only on its arguments. */
export function seeded(index, salt) {
  let state = Math.imul(SEED ^ index, 0x9e3779b1) ^ Math.imul(salt + 1, 0x85ebca6b);
  state = Math.imul(state ^ (state >>> 16), 0x7feb352d);
  state = Math.imul(state ^ (state >>> 15), 0x846ca68b);
  return ((state ^ (state >>> 16)) >>> 0) / 2 ** 32;
}

export const hostOf = (index, health = 'live') => `${health}-joinery-${index}.com`;
export const isLive = (health) => ['live', 'scripted', 'instant'].includes(health);
export const delayOf = (index) => 100 + 400 * seeded(index, 1);

/** The share of sites that show their address in each place. Those of `scripted` are as on real lists. */
const SHARES = {
  live: { homepage: 0.55, contact: 0.3, rendered: 0.1 },
  instant: { rendered: 1 },
  scripted: { homepage: 0.55, contact: 0.17, rendered: 0.05 },
};

function kindOf(host) {
  const { health, index } = parseHost(host);
  let draw = seeded(index, 2);
  return Object.entries(SHARES[health] ?? {}).find(([, share]) => (draw -= share) < 0)?.[0] ?? 'none';
}

export function expectedAddress(host, withBrowser) {
  const isShown = ['homepage', 'contact', ...(withBrowser ? ['rendered'] : [])].includes(kindOf(host));
  return isShown ? `office@${host}` : null;
}

export function parseHost(host) {
  const [, health, index] = /^(?:www\.)?(\w+)-joinery-(\d+)\.com$/.exec(host) ?? [];
  return { health, index: Number(index) };
}

const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');
const STYLE = repeat(
  130,
  (n) => `.tile-${n}{display:flex;padding:${n % 9}px 12px}@media(max-width:600px){.tile-${n}{gap:0}}`,
);
const CONFIG = repeat(
  190,
  (n) => `{"sku":${4000 + n},"name":"Oak shelf ${n}","thumb":"/media/shelf-${n}@2x.webp"},`,
);
const TILES = repeat(
  228,
  (n) =>
    `<li class="tile tile-${n}"><a href="/jobs/project-${n}"><img src="/media/${n}.webp" alt="Project ${n}" loading="lazy"></a>` +
    `<h3>Project ${n}</h3><p>Fitted shelves in <em>oiled oak</em>, measured, made and hung by our own joiners.</p><span>2019</span></li>`,
);

/** About 80 KB. The footer goes between the two. */
export const PAGE_START = Buffer.from(
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Joinery</title><style>${STYLE}</style>` +
    `<script>window.catalogue=[${CONFIG}]</script></head><body><header><nav><a href="/">Home</a><a href="/about">About</a>` +
    `<a href="/contact">Contact</a></nav></header><main><ul>${TILES}</ul></main><footer>`,
);
export const PAGE_END = '</footer></body></html>';

const LATE_ADDRESS = `<script>fetch('/mailbox').then((r) => r.text()).then((name) => {
  document.querySelector('footer').append(' ' + name + '@' + location.hostname) })</script>`;

export const footerOf = (host, path) =>
  addressOn(host, path) + (parseHost(host).health === 'scripted' ? THEME_TAGS : '');

function addressOn(host, path) {
  const kind = kindOf(host);
  const link = `<a href="mailto:office@${host}">office@${host}</a>`;
  if (path === '/') return { homepage: link, rendered: LATE_ADDRESS }[kind] ?? '';
  return path === '/contact' && kind === 'contact' ? link : '';
}
