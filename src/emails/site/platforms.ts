import { wordSet } from '../read/html/word-set.js';

/** Hosts, site builders and services whose own address comes with their product. By name, under any ending. */
export const SERVICES = wordSet(`
  wix squarespace weebly jimdo godaddy shopify webflow wordpress automattic webnode site123 strikingly ionos
  1und1 1and1 strato hetzner hosteurope ovh ovhcloud o2switch gandi infomaniak hostpoint hostinger bluehost
  hostgator siteground namecheap dreamhost all-inkl aruba cloudflare vercel netlify mailchimp hubspot
  cookiebot usercentrics iubenda onetrust paypal stripe klarna google facebook fb`);

/** Builders that give each customer a subdomain, where the public suffix list does not say so. */
export const SUBDOMAIN_PLATFORMS = wordSet(`
  wordpress weebly jimdo jimdofree jimdosite squarespace godaddysites webnode site123 strikingly mystrikingly
  tumblr substack business ueniweb wix wixsite square company bigcartel yolasite webs tilda ucoz narod over-blog
  e-monsite altervista beepworld fc2`);

/** Hosts that give each customer a path, and the part of the path that names the customer. */
export const PATH_PLATFORMS: [host: RegExp, tenant: RegExp][] = [
  [/^sites\.google\.com$/, /^\/(?:a\/)?[^/]+\/[^/]+/],
  [/\.(wixsite\.com|wix\.com|wixstudio\.(com|io))$/, /^\/[^/]+/],
  [
    /^(www\.)?(linktr\.ee|lnk\.bio|linkin\.bio|campsite\.bio|solo\.to|msha\.ke|hoo\.be|heylink\.me|lit\.link|allmylinks\.com|taplink\.ws|linkr\.bio|bio\.link|bio\.site|beacons\.ai|taplink\.cc|about\.me|medium\.com|github\.com|behance\.net|calendly\.com|vk\.com|t\.me|wa\.me|vagaro\.com|peraichi\.com|ameblo\.jp)$/,
    /^\/[^/]+/,
  ],
  [/^(www\.)?etsy\.com$/, /^(?:\/[a-z-]{2,5})?\/shop\/[^/]+/],
  // Directories and booking portals: the business has that one page.
  [
    /^([\w-]+\.)?(google|booking|airbnb|amazon|ebay|ubereats|doordash|grubhub|deliveroo|just-eat|lieferando|thuisbezorgd|wolt|glovoapp|toasttab|slicelife|chownow|opentable|resy|quandoo|thefork|zomato|treatwell|fresha|booksy|planity|styleseat|mindbodyonline|doctolib|jameda|zocdoc|healthgrades|psychologytoday|avvo|houzz|thumbtack|angi|homeadvisor|nextdoor|checkatrade|mybuilder|my-hammer|bbb|manta|mapquest|yell|yellowpages|gelbeseiten|dasoertliche|11880|cylex|pagesjaunes|paginegialle|paginasamarillas|foursquare|indiamart|justdial|tabelog|hotpepper)(\.com?)?\.[a-z]{2,3}$/,
    /^\/.*[^/]/,
  ],
];
