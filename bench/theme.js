// The scripts and styles of the `scripted` sites, sized after those of real sites that reach the browser.
const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');

const [STYLESHEETS, PLUGINS, THIRD_PARTIES] = [8, 11, 4];

const stylesheet = (sheet) =>
  repeat(
    400,
    (n) =>
      `.tile-${n % 228} > :nth-child(${sheet + 1}), .skin-${sheet}-${n} a{margin:${n % 7}px;color:#${100 + n}}`,
  );

/** About 40 KB that is all run once, looks elements up and changes a few. */
const plugin = (number) =>
  `(() => { const steps = [${repeat(
    300,
    (n) =>
      `function (o) { const found = document.querySelector('.tile-${n}'); if (found && ${n} % 50 === ${number}) found.dataset.step = o.n; o.n += ${n} },`,
  )}]; const state = { n: 0 }; steps.forEach((step) => step(state)) })()`;

/** A carousel that measures its slides and never rests. */
const CAROUSEL = `const slides = document.querySelectorAll('.tile');
let shown = 0;
setInterval(() => (slides[++shown % 5].style.minHeight = slides[0].offsetHeight + 'px'), 1000);`;

const script = (body) => ({ type: 'text/javascript', body: Buffer.from(body) });

export const THEME_FILES = new Map([
  ...Array.from({ length: STYLESHEETS }, (_, n) => [
    `/theme/${n}.css`,
    { type: 'text/css', body: Buffer.from(stylesheet(n)) },
  ]),
  ...Array.from({ length: PLUGINS }, (_, n) => [`/theme/${n}.js`, script(plugin(n))]),
  ['/theme/carousel.js', script(CAROUSEL)],
]);

/** The third parties are dead, as they are to a saved site. */
export const THEME_TAGS =
  [...THEME_FILES.keys()]
    .map((path) =>
      path.endsWith('.css') ? `<link rel="stylesheet" href="${path}">` : `<script src="${path}"></script>`,
    )
    .join('') +
  repeat(THIRD_PARTIES, (n) => `<script async src="https://widgets-${n}.example/embed.js"></script>`);
