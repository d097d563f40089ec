import { stat } from 'node:fs/promises';
import { StandingList, Suppression } from '../emails/index.js';

/** The storage folder's do-not-contact list. Other processes change it too, so it is checked before each use. */
export class DoNotContact extends StandingList {
  private kept?: { version: string; suppression: Suppression };

  async version(): Promise<string> {
    const file = await stat(this.path).catch(() => undefined);
    return [file?.ino, file?.mtimeMs, file?.size].join();
  }

  async suppression(): Promise<Suppression> {
    const version = await this.version();
    if (this.kept?.version !== version)
      this.kept = { version, suppression: new Suppression(await this.entries()) };
    return this.kept.suppression;
  }
}
