import type { Log } from '@apify/log';
import { Actor } from 'apify';
import type { SiteRecord } from '../../emails/index.js';
import { errorLine } from '../../shared/error-code.js';
import { RecordMirror } from '../record-mirror.js';

const MOST_RESURRECTIONS = 3;
const UNFINISHED_END = /^(FAILED|TIMED-OUT|ABORTED)$/;

/** One shard's run, as its parent follows it. */
export class ChildRun {
  isDone = false;
  private mirror?: RecordMirror;
  /** Since its last new record. */
  private resurrections = 0;

  constructor(
    private readonly id: string,
    private readonly log: Log,
  ) {}

  /** Saves the child's new records, and resurrects it if it has stopped short. */
  async check(save: (record: SiteRecord) => Promise<void>): Promise<void> {
    const client = Actor.apifyClient.run(this.id);
    // The status is read first: a run that had ended by then has written all its records.
    const run = await client.get();
    if (!run) throw new Error(`Child run ${this.id} has been deleted. Start a new run.`);
    this.mirror ??= new RecordMirror(await Actor.openKeyValueStore(run.defaultKeyValueStoreId));
    for await (const record of this.mirror.read()) {
      this.resurrections = 0;
      await save(record);
    }
    this.isDone = run.status === 'SUCCEEDED';
    if (!UNFINISHED_END.test(run.status)) return;

    if (this.resurrections++ === MOST_RESURRECTIONS)
      throw new Error(`Child run ${this.id} keeps failing. ${run.statusMessage ?? ''}`);
    this.log.warning(`Child run ${this.id} has ended as ${run.status}. Resurrecting it.`);
    // The next check shows whether it has worked.
    await client.resurrect().catch((error: unknown) => this.log.warning(errorLine(error)));
  }

  async abort(): Promise<void> {
    if (this.isDone) return;
    await Actor.apifyClient
      .run(this.id)
      .abort({ gracefully: true })
      .catch((error: unknown) => this.log.warning(`Cannot abort child run ${this.id}: ${errorLine(error)}`));
  }
}
