import { z } from 'zod';
import type { FieldSource } from '../field-source.js';
import type { Field } from '../field.js';

/** Each builder with the marks that it leaves in a page's head. A CMS comes before the frameworks under it. */
const BUILDERS = Object.entries({
  Shopify: /cdn\.shopify\.com\/(?:s|shopifycloud)\/|\/cdn\/shop\/|shopify-checkout/,
  Wix: /wix\.com website builder|static\.parastorage\.com/,
  Squarespace: /(?:static\d?|assets)\.squarespace\.com/,
  Webflow: /data-wf-(?:site|page)|generator=webflow/,
  GoDaddy: /go ?daddy website builder|img\d\.wsimg\.com/,
  Weebly: /editmysite\.com|weebly\.com\/(?:weebly|uploads)/,
  Jimdo: /jimstatic\.com|generator=jimdo|jimcdn\.com/,
  Duda: /(?:irp|static)[\w.-]*\.(?:cdn-website|multiscreensite)\.com/,
  IONOS: /generator=(?:ionos|1&1) mywebsite|website-start\.de/,
  Framer: /generator=framer/,
  Tilda: /tildacdn\./,
  HubSpot: /generator=hubspot/,
  BigCommerce: /cdn\d*\.bigcommerce\.com/,
  PrestaShop: /generator=prestashop|\/modules\/ps_\w+\//,
  Magento: /x-magento-init|\/static\/(?:version\d+\/)?frontend\//,
  Joomla: /generator=joomla|\/media\/(?:jui|system)\/js\//,
  Drupal: /generator=drupal|\/sites\/(?:default\/files|all\/themes)\//,
  TYPO3: /generator=typo3|\/typo3(?:temp|conf)\//,
  Contao: /generator=contao/,
  Ghost: /generator=ghost/,
  Blogger: /generator=blogger/,
  WordPress: /generator=wordpress|wp-(?:content\/(?:themes|plugins)|includes)\//,
  Hugo: /generator=hugo/,
  Jekyll: /generator=jekyll/,
  Astro: /generator=astro|\/_astro\//,
  Gatsby: /generator=gatsby|\/page-data\/app-data/,
  'Next.js': /_next\/static\//,
  Nuxt: /_nuxt\//,
});
const MOST_ELEMENTS = 150;

/** What the page loads and says of its generator. Its text and links may name any builder, so they are left out. */
function marksOf({ page }: FieldSource): string {
  const attributesOf = (tag: string): Record<string, string>[] =>
    page
      .elements(tag)
      .slice(0, MOST_ELEMENTS)
      .map(({ attribs }) => attribs);
  return [
    ...attributesOf('meta').map(({ name, content }) =>
      name ? `${name}=${/^generator$/i.test(name) ? content : ''}` : '',
    ),
    ...attributesOf('script').flatMap(({ src, type }) => [src, type]),
    ...attributesOf('link').map(({ href }) => href),
    ...attributesOf('html').flatMap(Object.keys),
  ]
    .map((mark) => mark?.slice(0, 200))
    .join(' ')
    .toLowerCase();
}

function readBuilder(source: FieldSource): string | null {
  const marks = marksOf(source);
  return BUILDERS.find(([, pattern]) => pattern.test(marks))?.[0] ?? null;
}

/** The software that the site is made with. */
export const siteBuilderField = {
  schema: z.string().nullable().default(null),
  read: readBuilder,
  merge: (earlier, later) => earlier ?? later,
  scrub: (builder) => builder,
  profileColumns: { site_builder: (builder) => builder },
} satisfies Field<string | null>;
