import { parse } from 'tldts';

function otherHostname(hostname: string): string | undefined {
  if (hostname.startsWith('www.')) return hostname.slice('www.'.length);
  return parse(hostname).domain === hostname ? `www.${hostname}` : undefined;
}

/** The URLs under which a site may answer, as given first: with either scheme, with and without `www.`. */
export function spellingsOf(href: string): string[] {
  const { protocol, hostname, port, pathname, search } = new URL(href);
  const protocols = [protocol, protocol === 'https:' ? 'http:' : 'https:'];
  const rest = (port && `:${port}`) + pathname + search;
  return [hostname, otherHostname(hostname)].flatMap((host) =>
    host ? protocols.map((scheme) => `${scheme}//${host}${rest}`) : [],
  );
}
