import ipaddr from 'ipaddr.js';

const LOCAL_NAME = /^[^.]*$|\.(localhost|local|internal|lan|home\.arpa)$/;

/** True for every IP address outside the public internet, in any IPv6 wrapping. */
export function isPrivateIp(address: string): boolean {
  const ip = ipaddr.process(address);
  if (ip instanceof ipaddr.IPv6) {
    // On an IPv6-only network, NAT64 stands in for every IPv4 host, public or not.
    if (ip.match(ipaddr.IPv6.parseCIDR('64:ff9b::/96')))
      return isPrivateIp(ip.toByteArray().slice(12).join('.'));
    if (!ip.match(ipaddr.IPv6.parseCIDR('2000::/3'))) return true;
  }
  return ip.range() !== 'unicast';
}

/** True when a URL's hostname is private on its face. Where a name leads is for `createLookup` to check. */
export function isPrivateHost(hostname: string): boolean {
  const host = hostname.toLowerCase().replace(/^\[|\]$|\.$/g, '');
  const looksNumeric = /^\d|:/.test(host);
  return looksNumeric && ipaddr.isValid(host) ? isPrivateIp(host) : LOCAL_NAME.test(host);
}
