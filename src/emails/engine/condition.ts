/** Lets tasks wait until something is true. Whoever may have made it true calls `changed`. */
export class Condition {
  private waiting: (() => void)[] = [];

  async until(holds: () => boolean): Promise<void> {
    while (!holds()) await new Promise<void>((resolve) => this.waiting.push(resolve));
  }

  readonly changed = (): void => {
    for (const resolve of this.waiting.splice(0)) resolve();
  };
}
