const CURRENT_FOR_MS = 15_000;

const NOTICES = {
  dns_limit:
    'The DNS server limits how fast it is asked, which slows the run. Another one would help: --dns-server 1.1.1.1',
  dns_down:
    'The DNS server does not answer, or refuses. Waiting for it. If it limits you, name another with --dns-server.',
  fake_addresses:
    'DNS gives made-up addresses (198.18.0.0/15), as some VPNs do, so those rows stay undone. Turn the VPN off, use its own proxy with --proxy, or add --allow-private.',
  server_limit:
    'A server that many of these sites share limits how fast it is asked. Its sites wait, and the others go on. Several proxies (--proxy) would help.',
  network_down: 'The network seems to be down. Waiting for it.',
  proxy_down: 'The proxy takes no connection, refuses the login or reaches no site. Waiting for it.',
  proxy_passed_over: 'One of the proxies has failed. The others take over until it is back.',
  no_answer_yet: 'No site has answered yet. Waiting, in case the network or the proxy is down.',
} as const;

export type NoticeKind = keyof typeof NOTICES;

/** What is slowing the engine, in plain words. The user is told each thing once. */
export class Notices {
  private readonly lastSeenMs = new Map<NoticeKind, number>();

  constructor(private readonly tell: (notice: string) => void) {}

  get current(): string[] {
    return [...this.lastSeenMs]
      .filter(([, atMs]) => performance.now() - atMs < CURRENT_FOR_MS)
      .map(([kind]) => NOTICES[kind]);
  }

  note(kind: NoticeKind): void {
    if (!this.lastSeenMs.has(kind)) this.tell(NOTICES[kind]);
    this.lastSeenMs.set(kind, performance.now());
  }
}
