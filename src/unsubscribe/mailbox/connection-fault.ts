import { z } from 'zod';
import { errorCode, errorLine } from '../../shared/error-code.js';
import { Fault, safeCode } from '../fault.js';

/** Both libraries call these a failed login, although the password may be right (RFC 9051 7.1, RFC 4954 6). */
const passingRefusal = z.union([
  z.object({ serverResponseCode: z.enum(['UNAVAILABLE', 'LIMIT', 'INUSE', 'SERVERBUG']) }),
  z.object({ responseCode: z.number().min(400).max(499) }),
]);

/** How Microsoft answers a valid token for a mailbox that has IMAP switched off, as Outlook.com's have at first. */
const switchedOff = z.object({ response: z.string().regex(/authenticated but not connected/i) });

export function isRefusedLogin(error: unknown): boolean {
  const isAboutLogin =
    errorCode(error) === 'EAUTH' || (error instanceof Error && 'authenticationFailed' in error);
  return isAboutLogin && !passingRefusal.safeParse(error).success;
}

/** Why a mail server could not be used, in words that name neither it nor the user. */
export function connectionFault(protocol: 'IMAP' | 'SMTP', error: unknown): Fault {
  const server = `The ${protocol} server`;
  const scheme = protocol.toLowerCase();
  const clues = `${errorCode(error)} ${errorLine(error)}`;
  if (error instanceof Fault) return error;
  if (passingRefusal.safeParse(error).success)
    return new Fault(`${server} takes no logins just now. Try again later.`, true);
  if (switchedOff.safeParse(error).success) {
    return new Fault(
      `${server} took the sign-in, but opened no mailbox. Switch IMAP on (in Outlook.com: Settings, Mail, Forwarding and IMAP), and sign in as the mailbox's own user.`,
    );
  }
  if (isRefusedLogin(error)) {
    return new Fault(
      `${server} refused the login. Run "unsubscribe add" with a valid app password or token.`,
    );
  }
  if (/cert/i.test(clues)) {
    return new Fault(`${server}'s certificate cannot be verified. Check its name, or pass its CA with --ca.`);
  }
  if (/STARTTLS|ETLS|wrong.version|GREETING|packet length/i.test(clues)) {
    return new Fault(
      `${server} did not start TLS. Give --${scheme} ${scheme}s:// for TLS, or ${scheme}:// for STARTTLS.`,
    );
  }
  return new Fault(
    `${server} cannot be reached (${safeCode(error)}). Check the network, and the --${scheme} host and port.`,
    true,
  );
}
