/** A command stopped short of its end, with its work saved. The CLI prints the message and exits with the code. */
export class EarlyStop extends Error {
  constructor(
    message: string,
    readonly exitCode: number,
  ) {
    super(message);
  }
}
