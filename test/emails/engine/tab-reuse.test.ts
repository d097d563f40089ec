import { describe } from 'vitest';
import { found, none, testJourneys } from '../../support/journeys.js';
import { page, RENDERS_ADDRESS } from '../../support/web.js';

const rendered = { '/': page(RENDERS_ADDRESS), '/mailbox': 'info' };
const running = (code: string) => page(`<script>${code}</script>`);
const late = (body: string, delayMs: number) => ({ body, delayMs });

/** Shows whether anything was left for it, and leaves all that a page can. */
const PROFILE = running(`const own = location.pathname.slice(1);
  indexedDB.open('app').onupgradeneeded = () => {
    const left = localStorage.a || sessionStorage.a || document.cookie || name;
    localStorage.a = sessionStorage.a = document.cookie = name = 'left';
    document.body.append(own + (left ? '.soiled' : '.clean') + '@' + 'gmail.com'.trim());
  }`);
const tenant = (name: string) => ({
  website: `https://linktr.ee/${name}`,
  routes: {},
  others: { 'linktr.ee': { '*': PROFILE } },
  row: { emails: [`${name}.clean@gmail.com`] },
});

// The delays put the sites into the one tab in the order that they stand in.
describe('in one tab, site after site', () => {
  testJourneys(
    {
      'a page that resists leaving gives its address': ({ address }) => ({
        routes: {
          ...rendered,
          '/': page(
            `${RENDERS_ADDRESS}<script>onbeforeunload = () => 'Stay'; onpagehide = () => location.reload();
             setInterval(() => history.pushState(0, '', '#' + Math.random()), 20)</script>`,
          ),
        },
        row: found(address, 'browser_homepage'),
      }),
      'the next site gives its own': ({ address }) => ({
        routes: { ...rendered, '/': late(page(RENDERS_ADDRESS), 300) },
        row: { ...found(address, 'browser_homepage'), emails: [address] },
      }),
      "a page cannot go back to an earlier site's": () => ({
        routes: { '/': late(running('setTimeout(() => history.go(-2), 500)'), 900) },
        row: none('not_found', 'no_address'),
      }),
      'a tenant leaves its marks': () => tenant('alder'),
      'the next tenant of that host finds none': () => tenant('birch'),
      'nor does a site whose script leads to that host': () => ({
        routes: {
          '/': late(running("fetch('/').then(() => location.assign('https://linktr.' + 'ee/cedar'))"), 600),
        },
        row: { emails: ['cedar.clean@gmail.com'] },
      }),
      'a window loses its name': () => ({
        routes: { '/': late(running("document.write(name + '@' + location.hostname); name = 'info'"), 1000) },
        row: none('not_found', 'no_address'),
      }),
    },
    ['--browser-concurrency', '1'],
  );
});
