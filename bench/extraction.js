// Times parsing and extraction: against a bare htmlparser2 parse on an ordinary page, then at growing sizes.
// Usage: npm run build && node bench/extraction.js [DIST_FOLDER]
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseDocument } from 'htmlparser2';

const dist = resolve(process.argv[2] ?? 'dist');
const { extractEmails } = await import(pathToFileURL(`${dist}/emails/read/fields/emails/extract.js`).href);

const SITE = 'https://harrowfenbakery.com/';
/** It does not end the search, so every reader runs. */
const ADDRESS = 'jobs@harrowfenbakery.com';
const linkTo = (address) => `<p>Write to <a href="mailto:${address}">${address}</a></p>`;
const MEGABYTES = [0.5, 1, 2.5, 5];
/** Ten times the size may take this many times as long. Quadratic work would take a hundred. */
const MOST_GROWTH = 30;
/** Below this, the timer and the garbage collector decide the ratio. */
const NOISE_MS = 10;

const fill = (unit, size) => unit.repeat(Math.ceil(size / unit.length));
const numbered = (unit, size) => Array.from({ length: size / unit(1000).length }, (_, i) => unit(i)).join('');
const card = (i) =>
  `<li class="loaf loaf-${i % 7}" data-sku="${i}"><a href="/bread/${i}"><img src="/img/${i}.jpg" alt=""></a>` +
  `<h3>Loaf ${i}</h3><p>Baked at dawn from <em>stone-ground</em> flour, and sold at the counter until noon.</p></li>\n`;

const ordinary = (size) =>
  `<title>Harrowfen Bakery</title><style>${numbered((i) => `.loaf-${i}{display:flex;margin:0 auto;color:#321}`, size * 0.1)}</style>` +
  `<script>window.stock=[${numbered((i) => `{"sku":${i},"photo":"/img/${i}.jpg"},`, size * 0.2)}]</script>` +
  `<ul>${numbered(card, size * 0.7)}</ul>`;

const PAGES = {
  ordinary,
  'one word': (size) => fill('a', size),
  'at signs': (size) => fill('a@a@', size),
  addresses: (size) => numbered((i) => `<p>kim${i}@mill${i}.com</p>`, size),
  'mail links': (size) => numbered((i) => `<a href="mailto:kim${i}@mill.com">x</a>`, size),
  'spelled out': (size) => fill('kim at mill dot com [at] ', size),
  'deep nesting': (size) => fill('<div><span>a@b.co ', size),
  'hidden nesting': (size) => fill('<b hidden id="x">a@b.co', size),
  'reversed nesting': (size) => fill('<bdo dir="rtl">@', size),
  'stray end tags': (size) => fill('<i>', size / 2) + fill('</b>', size / 2),
  'open brackets': (size) => fill('<', size),
  attributes: (size) => `<p ${numbered((i) => `data-d${i}="a@b.co" `, size)}>a@b.co`,
  entities: (size) => fill('&#64;&#', size),
  'white space': (size) => `a${fill(' ', size)}@b.co`,
  selectors: (size) =>
    `<style>${numbered((i) => `i i i b:nth-child(${i}){display:none;content:"@"}`, size / 2)}</style>` +
    fill('<i>', 90) +
    fill('<b>a@b.co</b> ', size / 2),
  'endless scripts': (size) => fill('<script>for(s="@";;)s+=s.charAt(0)</script>', size),
  'script data': (size) => `<script>${fill('"\\\\u0040a.co\\\\', size)}</script>`,
  'JSON-LD': (size) =>
    fill(`<script type="application/ld+json">[${fill('[{"email":"a@b.co"}],', 5000)}0]</script>`, size),
  handlers: (size) => fill(`<a onclick="mail(${fill("\\'", 3000)}@">`, size),
  'long rule': (size) =>
    `<style>.a{content:"@";${fill('display ', size / 2)}}</style>${fill('<b class="a">a@b.co</b> ', size / 2)}`,
  'cloak spans': (size) =>
    fill('<span class="spamspan u d" data-ep-a="a@" data-user="a" data-domain="b.co">', size),
};

/** Processor time, which other programs disturb less than the clock. */
function millisecondsOf(work, repeats) {
  const start = process.cpuUsage();
  for (let i = 0; i < repeats; i++) work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / repeats;
}

function compareWithBareParse() {
  const html = ordinary(80_000) + linkTo('info@harrowfenbakery.com');
  const best = { bare: Infinity, whole: Infinity };
  for (let round = 0; round < 30; round++) {
    best.bare = Math.min(
      best.bare,
      millisecondsOf(() => parseDocument(html), 30),
    );
    best.whole = Math.min(
      best.whole,
      millisecondsOf(() => extractEmails(html, SITE), 30),
    );
  }
  console.log(
    `80 KB page: htmlparser2 ${best.bare.toFixed(2)} ms, parse and extract ${best.whole.toFixed(2)} ms ` +
      `(${(best.whole / best.bare).toFixed(2)} times)`,
  );
}

function timeAtEachSize(name, build) {
  const times = MEGABYTES.map((megabytes) => {
    const html = linkTo(ADDRESS) + build(megabytes * 1e6);
    const extract = () => {
      if (!extractEmails(html, SITE).some(({ email }) => email === ADDRESS))
        throw new Error(`${name}: address lost`);
    };
    return Math.min(millisecondsOf(extract, 1), millisecondsOf(extract, 1));
  });
  if (times.at(-1) > MOST_GROWTH * Math.max(times[0], NOISE_MS)) {
    console.error(`${name}: time grows faster than size`);
    process.exitCode = 1;
  }
  return Object.fromEntries(times.map((time, i) => [`${MEGABYTES[i]} MB, ms`, Math.round(time)]));
}

compareWithBareParse();
console.table(
  Object.fromEntries(Object.entries(PAGES).map(([name, build]) => [name, timeAtEachSize(name, build)])),
);
