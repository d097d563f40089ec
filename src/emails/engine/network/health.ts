import { setTimeout as sleep } from 'node:timers/promises';

/** Other requests get this long to show that all is well, before a probe is spent on it. */
const GRACE_MS = 200;
const LONGEST_GRACE_MS = 2000;

/** `unknown` where there is nothing to test it with. */
export type Verdict = 'works' | 'down' | 'unknown';

interface Question {
  askedMs: number;
  answer(verdict: Verdict): void;
}

/** Whether something that all requests depend on is working: a proxy, this machine's connection, or DNS. */
export class Health {
  isDown = false;
  /** When it was last found to be down. */
  downAtMs = -Infinity;
  firstAnswerMs = Infinity;
  private lastAnswerMs = -Infinity;
  private questions: Question[] = [];
  private latestCheck?: Promise<Verdict>;
  private inquiry?: Promise<void>;
  private probing?: Promise<Verdict>;

  /** `probe` asks through it for something that is known to answer. */
  constructor(private readonly probe: () => Promise<Verdict>) {}

  /** A request that was sent at `sentMs` has been answered. */
  noteAnswer(sentMs: number): void {
    this.lastAnswerMs = performance.now();
    this.firstAnswerMs = Math.min(this.firstAnswerMs, this.lastAnswerMs);
    if (sentMs > this.downAtMs) this.isDown = false;
    this.answerQuestions(sentMs, 'works');
  }

  /** Asked when a request has got no answer. Only an answer to a later request shows that the fault is not here. */
  check(): Promise<Verdict> {
    if (this.isDown) return Promise.resolve('down');
    this.latestCheck = new Promise((answer) => this.questions.push({ askedMs: performance.now(), answer }));
    this.inquiry ??= this.inquire();
    return this.latestCheck;
  }

  /** Resolves when every check so far has its verdict. */
  async checked(): Promise<void> {
    await this.latestCheck;
  }

  /** Probes now, unless a probe is under way. */
  test(): Promise<Verdict> {
    return (this.probing ??= this.runProbe().finally(() => (this.probing = undefined)));
  }

  private async inquire(): Promise<void> {
    while (this.questions.length > 0) {
      await sleep(GRACE_MS);
      const [nowMs, oldest] = [performance.now(), this.questions[0]];
      if (!oldest) break;
      const isLively = nowMs - this.lastAnswerMs < GRACE_MS;
      if (!isLively || nowMs - oldest.askedMs > LONGEST_GRACE_MS) await this.test();
    }
    this.inquiry = undefined;
  }

  private async runProbe(): Promise<Verdict> {
    const sentMs = performance.now();
    const verdict = await this.probe();
    if (verdict === 'works') this.noteAnswer(sentMs);
    if (verdict === 'down') [this.isDown, this.downAtMs] = [true, performance.now()];
    this.answerQuestions(verdict === 'down' ? Infinity : sentMs, verdict);
    return verdict;
  }

  private answerQuestions(untilMs: number, verdict: Verdict): void {
    while ((this.questions[0]?.askedMs ?? NaN) <= untilMs) this.questions.shift()?.answer(verdict);
  }
}
