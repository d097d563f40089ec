/** The platform has asked the run to stop: to move it to another server, or for good. */
export class Stop extends Error {
  constructor(readonly event: 'migrating' | 'aborting') {
    super(event === 'migrating' ? 'Moving to another server.' : 'Aborted. Resurrect the run to go on.');
  }
}

export function isMigration(reason: unknown): boolean {
  return reason instanceof Stop && reason.event === 'migrating';
}
