/** Why a row has no address. Besides these there is `http_NNN`, for a site's own error status. */
export const REASONS = {
  empty: 'The website cell is empty or a placeholder',
  invalid_url: 'The website cell holds no web address',

  blocklisted: 'The site is on the blocklist',
  advert_link: "The link is an advert's, and a visit would be billed to the business",
  unsupported_scheme: 'The address is not http or https',
  private_address: 'The address is on a private network',

  dns_not_found: 'The domain has no address in DNS',
  dns_error: 'DNS gave no answer for the domain',
  connection_failed: 'The server took no connection',
  connection_reset: 'The server broke off the connection',
  tls_error: 'No secure connection could be made',
  timeout: 'The site did not answer in time',
  bad_response: 'The answer was not valid HTTP',
  not_html: 'The address is a file or a stream, not a page',
  redirect_loop: 'The redirects never reach a page',
  profile_gone: "The profile or site leads to its platform's own pages",
  bot_challenge: 'The site shows a bot check in place of its pages',
  proxy_error: 'The proxy failed; the next run tries again',
  internal_error: 'leadsieve failed on this site',

  no_address: 'The pages were read and show no address',
  parked: "The domain is parked or for sale, or shows only its host's notice",
  third_party_only: "The only addresses shown are someone else's",
  cloaked: 'The address is cloaked, and --skip-cloaked is set',
  rejected: 'Its addresses were rejected in the review',
  no_mail_server: "The address's domain takes no mail",
  contact_page_error: 'A contact page could not be read',
  browser_disabled: 'The site needs a browser, and --no-browser is set',
  browser_unavailable: 'The site needs a browser, and none could start; the next run tries again',
  browser_error: 'A page hung or crashed in the browser',
  script_failed: "A page's script or data did not load",

  no_email_flag: '--no-email is set',
  had_email: 'The row came with an address, and --skip-existing is set',
  robots: 'robots.txt forbids the visit',
  limit: 'The row is past --limit',
  suppressed: 'The site or all its addresses are on a suppression list',
  pending: 'The job has not reached this row yet',
} as const;

export type Reason = keyof typeof REASONS | `http_${number}`;

const descriptions = new Map<string, string>(Object.entries(REASONS));

export function isReason(code: unknown): code is Reason {
  return typeof code === 'string' && (descriptions.has(code) || /^http_\d{3}$/.test(code));
}

/** A reason code in plain words. */
export function describeReason(code: string): string {
  return descriptions.get(code) ?? code.replace(/^http_/, 'The site answered with HTTP status ');
}
