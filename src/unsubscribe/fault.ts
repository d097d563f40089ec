import { errorCode } from '../shared/error-code.js';

/** A failure in fixed words, which name no address, domain, subject or URL, and so may be logged. */
export class Fault extends Error {
  override readonly name = 'Fault';

  constructor(
    message: string,
    /** A new connection may cure it. */
    readonly isTransient = false,
  ) {
    super(message);
  }
}

/** An error's code, such as `ECONNREFUSED`, if it has the shape of one. */
export function safeCode(error: unknown): string {
  return /^\w{1,40}$/.exec(errorCode(error))?.[0] ?? 'no error code';
}

/** What a log may say of an error. A library's own message can quote the mail, so only its code is shown. */
export function loggable(error: unknown): string {
  if (error instanceof Fault) return error.message;
  return `Stopped by an error (${safeCode(error)}). Check the database and the disk; finished work is kept.`;
}
