/** A first failure may be the network's, or that of another message in the batch. */
const STRIKES = 2;

/** What the server has failed at in one scan, kept from one connection to the next. */
export class Setbacks {
  private readonly strikes = new Map<string, number>();

  /** How many messages and folders the scan has learnt to go around. */
  get hopelessCount(): number {
    return [...this.strikes.keys()].filter((name) => this.isHopeless(name)).length;
  }

  note(name: string): void {
    this.strikes.set(name, (this.strikes.get(name) ?? 0) + 1);
  }

  forget(name: string): void {
    this.strikes.delete(name);
  }

  isSuspect(name: string): boolean {
    return this.strikes.has(name);
  }

  isHopeless(name: string): boolean {
    return (this.strikes.get(name) ?? 0) >= STRIKES;
  }
}
