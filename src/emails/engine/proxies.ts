const REST_MS = 30_000;

/** The user's proxies, taken in turn. One that has failed is passed over for a while, if there is another. */
export class Proxies {
  private readonly failedAt = new Map<string, number>();
  private turn = 0;

  constructor(private readonly urls: readonly string[]) {}

  next(): string | undefined {
    return this.pick(this.turn++);
  }

  /** The same proxy for each of a host's connections, as sites that tie a session to an address need. */
  forHost(hostname: string): string | undefined {
    return this.pick(Buffer.from(hostname).reduce((sum, byte) => sum + byte, 0));
  }

  noteFailure(url: string): void {
    this.failedAt.set(url, Date.now());
  }

  private pick(turn: number): string | undefined {
    const rested = this.urls.filter((url) => Date.now() - (this.failedAt.get(url) ?? 0) > REST_MS);
    const choices = rested.length > 0 ? rested : this.urls;
    return choices[turn % choices.length];
  }
}
