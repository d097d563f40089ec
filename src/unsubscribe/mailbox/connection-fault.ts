import { errorCode, errorLine } from '../../shared/error-code.js';
import { Fault, safeCode } from '../fault.js';

/** Why a mail server could not be used, in words that name neither it nor the user. */
export function connectionFault(protocol: 'IMAP' | 'SMTP', error: unknown): Fault {
  const server = `The ${protocol} server`;
  const flag = `--${protocol.toLowerCase()}`;
  const clues = `${errorCode(error)} ${errorLine(error)}`;
  if (error instanceof Fault) return error;
  if (errorCode(error) === 'EAUTH' || (error instanceof Error && 'authenticationFailed' in error)) {
    return new Fault(
      `${server} refused the login. Run "unsubscribe add" with a valid app password or token.`,
    );
  }
  if (/cert/i.test(clues)) {
    return new Fault(`${server}'s certificate cannot be verified. Check its name, or pass its CA with --ca.`);
  }
  if (/STARTTLS|ETLS|wrong.version|GREETING|packet length/i.test(clues)) {
    const scheme = protocol.toLowerCase();
    return new Fault(
      `${server} did not start TLS. Give ${flag} ${scheme}s:// for TLS, or ${scheme}:// for STARTTLS.`,
    );
  }
  return new Fault(
    `${server} cannot be reached (${safeCode(error)}). Check the network, and the ${flag} host and port.`,
  );
}
