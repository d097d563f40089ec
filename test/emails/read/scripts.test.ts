import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePage } from '../../../src/emails/read/html/page.js';
import { runsScripts } from '../../../src/emails/read/scripts.js';

const needsBrowser = (html: string) => runsScripts(parsePage(html, 'https://alder.com/'));
const inline = (code: string) => `<script>${code}</script>`;

test.each([
  '<p>No script</p>',
  '<script type="application/ld+json">{"a": 1}</script>',
  inline('/* <![CDATA[ */ var menu = {"open": false, delay: -0.5, items: ["a\\"(", null]}; /* ]]> */'),
  `<script async src="//www.googletagmanager.com/gtag/js?id=G-1"></script>
   ${inline(`window.dataLayer = window.dataLayer || [];
     function gtag(){dataLayer.push(arguments);}
     gtag('js', new Date());
     gtag('config', 'G-1', { 'anonymize_ip': true });`)}`,
])('a browser has nothing to add to %s', (html) => expect(needsBrowser(html)).toBe(false));

test.each([
  '<script src="/app.js"></script>',
  '<script src="https://googletagmanager.com.alder.com/app.js"></script>',
  '<svg><script href="/app.js"></script></svg>',
  '<body onload="show()">',
  '<iframe srcdoc="&lt;p&gt;Write to us&lt;/p&gt;"></iframe>',
  '<script src="https://www.googletagmanager.com/gtm.js" onerror="show()"></script>',
  inline('window.location = "/en/"'),
  inline('var location = "/en/"'),
  inline('var a = 1, location = "/en/"'),
  inline('var a = location = "/en/"'),
  inline('var a = show()'),
  inline('var a = `${show()}`'),
  inline('var a = 1\nshow()'),
  inline('var a = 1; document.title = "Closed"'),
  inline("gtag('event', show())"),
  inline('var a = 1') + inline('show()'),
])('%s may change the page', (html) => expect(needsBrowser(html)).toBe(true));

test('a script that is passed over calls nothing and goes nowhere', () => {
  const pieces = `var a=|window.b=|window.location=|location|=|show|()|(|)|"x"|'|"|\\|[|]|{|}|a:|,|;|.|1|\n|/*|*/|gtag(|\``;
  const code = fc.array(fc.constantFrom(...pieces.split('|')), { maxLength: 8 });
  fc.assert(
    fc.property(fc.constantFrom('var a=', 'window.b=', 'gtag('), code, (start, rest) => {
      const source = start + rest.join('');
      if (needsBrowser(inline(source))) return;
      const page = { location: 'here', show: () => (page.location = 'shown'), gtag() {}, window: {} };
      page.window = page;
      try {
        runInNewContext(source, page);
      } catch {
        // A script that breaks off has done no more than it did until then.
      }
      expect(page.location).toBe('here');
    }),
    { seed: 7, numRuns: 2000 },
  );
});
