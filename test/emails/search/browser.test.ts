import { expect } from 'vitest';
import { found, none, testJourneys } from '../../support/journeys.js';
import { link, mailto, page, RENDERS_ADDRESS } from '../../support/web.js';

const app = (html = '') => page(`${html}<div id="app"></div><script src="/app.js"></script>`);
const script = (body: string) => ({ headers: { 'content-type': 'text/javascript' }, body });
const withApp = (code: string, html = '') => ({
  '/': app(html),
  '/app.js': script(code),
  '/mailbox': 'info',
});
const ADDRESS = "'info@' + location.hostname";

const PROSE = '<p>We fit kitchens, and stand by every hinge.</p>'.repeat(10);
const themed = (html = '') => page(`${PROSE}${html}<script src="/theme.js"></script>`);
const MENU = link('/contact') + link('/about');

/** Ways in which an app gets round to showing its address, none of which a short watch may miss. */
const LATE_WAYS = {
  'a chain of timers': 'let n = 0; (function next() { n++ < 40 ? setTimeout(next, 50) : show() })()',
  'a counting interval': 'let n = 0; setInterval(() => ++n === 80 && show(), 30)',
  'a timer that checks the date':
    'const t = new Date(); setTimeout(() => Date.now() - t >= 1990 && new Date() - t >= 1990 && show(), 2000)',
  'an animation':
    'const t = performance.now(); (function frame(now) { now - t > 1500 ? show() : requestAnimationFrame(frame) })(t)',
  'one element after another coming into view':
    'let n = 0; (function add() { const p = document.body.appendChild(document.createElement("p")); const o = new IntersectionObserver(() => { o.disconnect(); n++ < 2 ? add() : show() }); o.observe(p) })()',
  'a measuring of the page': 'app.offsetWidth > 1000 && new ResizeObserver(show).observe(app)',
  'a fade':
    'app.animate({ opacity: [1, 0] }, 900).finished.then(() => app.animate({ opacity: [0, 1] }, 900).finished).then(show)',
  'a transition':
    "app.style.transition = 'opacity 1s'; app.ontransitionend = show; setTimeout(() => (app.style.opacity = 0.9), 300)",
  'a scheduled task': 'scheduler.postTask(show, { delay: 600 })',
  'an idle callback': 'requestIdleCallback(show)',
  'a timer given as text': "setTimeout('show()', 900)",
  'messages to itself':
    'const c = new MessageChannel(); let n = 0; c.port1.onmessage = () => n++ < 200 ? c.port2.postMessage(0) : show(); c.port2.postMessage(0)',
  'a worker':
    "new Worker(URL.createObjectURL(new Blob(['setTimeout(() => postMessage(0), 500)']))).onmessage = show",
  'a database': "indexedDB.open('a').onsuccess = show",
  'a transaction':
    "const o = indexedDB.open('b'); o.onupgradeneeded = () => o.result.createObjectStore('s'); o.onsuccess = () => (o.result.transaction('s').objectStore('s').get(1).onsuccess = show)",
  'a file reader':
    "Object.assign(new FileReader(), { onload: show }).readAsText(new Blob(['a'.repeat(1e6)]))",
  'a stylesheet that it waits for':
    "document.head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href: '/a.css', onload: show }))",
  'a slow answer, within its own timeout':
    "setTimeout(() => { const t = setTimeout(() => (show = null), 2400); fetch('/slow').then(() => { clearTimeout(t); setTimeout(show, 300) }) }, 300)",
  'a timer beside a request that never ends': "fetch('/never'); setTimeout(show, 800)",
  "a frame's timer":
    "document.body.append(Object.assign(document.createElement('iframe'), { srcdoc: '<script>setTimeout(parent.show, 2000)</' + 'script>' }))",
};

testJourneys({
  ...Object.fromEntries(
    Object.entries(LATE_WAYS).map(([way, code]) => [
      `an address that comes after ${way} is seen`,
      ({ address }) => ({
        routes: {
          ...withApp(`var show = () => (app.textContent = ${ADDRESS}); ${code}`),
          '/slow': { delayMs: 300 },
          '/never': () => undefined,
        },
        row: found(address, 'browser_homepage'),
      }),
    ]),
  ),
  'a timer that was cancelled does not run': () => ({
    routes: withApp(`clearTimeout(setTimeout(() => (app.textContent = ${ADDRESS}), 500))`),
    row: none('not_found', 'no_address'),
  }),
  'a page that a timer sends on is followed': ({ address }) => ({
    routes: {
      ...withApp("setTimeout(() => location.assign('/de' + '/'), 2000)"),
      '/de/': page(mailto(address)),
    },
    row: found(address, 'browser_homepage'),
  }),
  "an address in an app's own script needs no browser": ({ address }) => ({
    routes: withApp(`h('p', null, 'Write to ${address}')`),
    row: found(address, 'homepage'),
    paths: ['/', '/app.js'],
  }),
  'a lesser page with nothing of its own is not rendered, where scripts only decorate': () => ({
    routes: { '/': themed(MENU), '/contact': themed(), '/about': themed(), '/theme.js': script('') },
    // Three over plain HTTP, and two in the browser.
    row: { ...none('not_found', 'no_address'), pages_visited: 5 },
  }),
  'a lesser page with a slot of its own is rendered': ({ address }) => ({
    routes: {
      '/': themed(MENU),
      '/contact': themed(),
      '/about': themed('<div id="card"></div>'),
      '/theme.js': script(`if (window.card) card.textContent = ${ADDRESS}`),
    },
    row: found(address, 'browser_contact_page'),
  }),
  'a lesser page with an empty paragraph of its own is rendered': ({ address }) => ({
    routes: {
      '/': themed(MENU),
      '/contact': themed(),
      '/about': themed('<p class="who"></p>'),
      '/theme.js': script(`document.querySelector('.who')?.append(${ADDRESS})`),
    },
    row: found(address, 'browser_contact_page'),
  }),
  'a lesser page is rendered where scripts write the homepage': ({ address }) => ({
    routes: {
      '/': themed(MENU),
      '/contact': themed(),
      '/about': themed(),
      '/theme.js': script(
        `document.body.append(location.pathname === '/about' ? ${ADDRESS} : 'News. '.repeat(50))`,
      ),
    },
    row: found(address, 'browser_contact_page'),
  }),
  'a page whose script fails was not looked at': () => ({
    routes: { '/': themed(), '/theme.js': 503 },
    row: none('not_found', 'script_failed'),
  }),
  'a page whose data breaks off was not looked at': () => ({
    routes: {
      '/': themed(),
      '/theme.js': script("fetch('/api')"),
      '/api': ({ response }) => void response.destroy(),
    },
    row: none('not_found', 'script_failed'),
  }),
  "a script that is not there, or another site's that fails, leaves no doubt": () => ({
    routes: { '/': themed('<script src="https://gone-brindlecombe.com/chat.js"></script>') },
    row: none('not_found', 'no_address'),
  }),
  'a link on a page whose data failed is still followed': ({ address }) => ({
    routes: {
      ...withApp(`app.innerHTML = '${link('/p/7', 'Contatti')}'; fetch('/api')`),
      '/api': 429,
      '/p/7': page(mailto(address)),
    },
    row: found(address, 'browser_contact_page'),
  }),
  'a rendered homepage gives its address': ({ address }) => ({
    routes: { '/': page(RENDERS_ADDRESS), '/mailbox': 'info' },
    row: found(address, 'browser_homepage'),
  }),
  'a rendered contact page gives its address, and a homepage without scripts is not rendered': ({
    address,
  }) => ({
    routes: { '/': page(link('/contact')), '/contact': page(RENDERS_ADDRESS), '/mailbox': 'info' },
    row: found(address, 'browser_contact_page'),
    check: (web, { website }) => expect(web.requests.filter((url) => url === website)).toHaveLength(1),
  }),
  'an address that comes late on an idle network is seen': ({ address }) => ({
    routes: withApp(`setTimeout(() => (app.textContent = ${ADDRESS}), 2500)`),
    row: found(address, 'browser_homepage'),
  }),
  'a footer that loads when it comes into view is seen': ({ address }) => ({
    routes: withApp(
      `new IntersectionObserver(([seen]) => seen.isIntersecting && (app.textContent = ${ADDRESS})).observe(app)`,
      '<div style="height: 5000px"></div>',
    ),
    row: found(address, 'browser_homepage'),
  }),
  "a page sees a laptop's screen, and no referrer": ({ address }) => ({
    routes: withApp(
      `const sizes = [innerWidth, outerWidth, screen.width, document.documentElement.clientWidth];
       if (sizes.every((size) => size === 1280) && devicePixelRatio === 1 && !document.referrer) app.textContent = ${ADDRESS}`,
    ),
    row: found(address, 'browser_homepage'),
  }),
  'a dialog is dismissed': ({ address }) => ({
    routes: withApp(`if (!confirm('Cookies?')) app.textContent = ${ADDRESS}`),
    row: found(address, 'browser_homepage'),
  }),
  'dialogs that race a navigation cost one row': () => ({
    routes: withApp('setInterval(() => alert(1), 1); setTimeout(() => location.reload(), 300)'),
    row: { emails: [] },
  }),
  'an app that is slow to arrive is waited for': ({ address }) => ({
    routes: {
      '/': page('<p id="app"></p><script async src="/app.js"></script>'),
      '/app.js': { ...script(`app.textContent = ${ADDRESS}`), delayMs: 4500 },
    },
    row: found(address, 'browser_homepage'),
  }),
  'an answer that only a browser can parse is read': ({ address }) => ({
    routes: {
      '/': ({ request }) =>
        void request.socket.end(`HTTP/1.1 200 OK\r\nX Frame Options: deny\r\n\r\n${page(mailto(address))}`),
    },
    row: { best_email: address },
  }),
  'a contact page that refused plain HTTP and then rendered was looked at': () => ({
    routes: {
      '/': page(link('/contact')),
      '/contact': ({ attempt }) => (attempt === 1 ? 403 : page('Call us')),
    },
    row: none('not_found', 'no_address'),
  }),
  'nested shadow roots are read': ({ address }) => ({
    routes: withApp(
      `const inner = app.attachShadow({ mode: 'open' }).appendChild(document.createElement('div'));
       setTimeout(() => (inner.attachShadow({ mode: 'open' }).textContent = ${ADDRESS}), 300)`,
    ),
    row: found(address, 'browser_homepage'),
  }),
  'a frame that a script adds is read': ({ address }) => ({
    routes: { ...withApp(`app.innerHTML = '<iframe src="/part"></iframe>'`), '/part': page(mailto(address)) },
    row: found(address, 'browser_homepage'),
  }),
  'an inline frame is read, on a page with no script': ({ address }) => ({
    routes: { '/': page(`<iframe srcdoc="<p>Write to ${address}</p>"></iframe>`) },
    row: found(address, 'browser_homepage'),
  }),
  'a link that only rendering shows is followed': ({ address }) => ({
    routes: { ...withApp(`app.innerHTML = '${link('/p/7', 'Contatti')}'`), '/p/7': page(mailto(address)) },
    row: found(address, 'browser_contact_page'),
  }),
  'a hash route is followed': ({ address }) => ({
    routes: withApp(`app.innerHTML = location.hash ? ${ADDRESS} : '${link('#!/contact', 'Contact')}'`),
    row: found(address, 'browser_contact_page'),
  }),
  'a site that refuses plain HTTP is tried': ({ address }) => ({
    routes: {
      '/': ({ request }) =>
        request.headers.cookie
          ? page(mailto(address))
          : { status: 403, body: page("<script>document.cookie = 'ok=1'; location.reload()</script>") },
    },
    row: found(address, 'browser_homepage'),
  }),
  'a challenge that never passes is named': () => ({
    routes: { '/': { status: 403, body: '<title>Just a moment...</title><script></script>' } },
    row: none('website_error', 'bot_challenge'),
  }),
  'a dead site is not rendered': () => ({
    routes: { '/': 410 },
    row: none('website_error', 'http_410'),
    paths: ['/'],
  }),
  "no image, media, font, stylesheet, tracker or other site's frame is loaded": ({ host }) => ({
    routes: withApp(
      '',
      `<style>@font-face { font-family: F; src: url(/f.woff2) } body { font-family: F; background: url(/b.png) }</style>
       <link rel="stylesheet" href="/a.css"><iframe src="https://maps.example/"></iframe>
       Text <img src="/a.jpg"><audio src="/a.mp3" autoplay></audio><script async src="https://www.googletagmanager.com/gtm.js"></script>`,
    ),
    row: none('not_found', 'no_address'),
    check: (web) => {
      expect(web.pathsOf(host).filter((path) => path !== '/favicon.ico')).toEqual([
        '/',
        '/app.js',
        '/',
        '/app.js',
      ]);
      expect(web.hosts).not.toContain('maps.example');
      expect(web.hosts).not.toContain('www.googletagmanager.com');
    },
  }),
  'nothing is clicked': () => ({
    routes: withApp(
      `show.onclick = () => (app.textContent = ${ADDRESS})`,
      '<button id="show">Show our email</button>',
    ),
    row: none('not_found', 'no_address'),
  }),
  'a page that loops costs one row': () => ({
    routes: withApp('while (true);'),
    row: none('not_found', 'browser_error'),
  }),
  'a page that redefines what the reader calls is still read': ({ address }) => ({
    routes: withApp(
      `app.textContent = ${ADDRESS}; window.setTimeout = window.MutationObserver = JSON.stringify = null`,
    ),
    row: found(address, 'browser_homepage'),
  }),
  "a script's redirect to a blocked site is not followed": () => ({
    routes: withApp("location.href = 'https://www.instagram.com/brindlecombe'"),
    row: none('blocked_domain', 'blocklisted'),
    check: (web) => expect(web.hosts).not.toContain('www.instagram.com'),
  }),
  'a script reaches no private address': ({ host }) => ({
    website: `http://${host}/`,
    routes: {
      '/': app(),
      '/app.js': ({ request }) => {
        const inside = `127.0.0.1:${request.socket.localPort}`;
        return script(`fetch('http://${inside}/inside'); new WebSocket('ws://${inside}/'); fetch('/bounce')`);
      },
      '/bounce': ({ request }) => ({
        status: 302,
        headers: { location: `http://localhost:${request.socket.localPort}/` },
      }),
    },
    row: none('not_found', 'no_address'),
    check: (web) => {
      expect(web.pathsOf(host)).toContain('/bounce');
      expect([...web.hosts].filter((name) => !name.includes('brindlecombe'))).toEqual([]);
    },
  }),
});
