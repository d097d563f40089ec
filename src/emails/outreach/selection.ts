import type { ResultFields, ResultRow } from '../io/output/result-row.js';
import { purposeOf } from '../read/fields/emails/rules/mailboxes.js';
import { CHOSEN } from '../result/email-detail.js';
import { closedReader } from './closed-rows.js';
import { digestOf } from './history.js';
import type { LeftOut } from './left-out.js';
import type { OutreachRules } from './rules.js';

/** Why a row is not in the list to send. */
export interface Exclusion {
  reason: LeftOut;
  address?: string | undefined;
  sameAsRow?: number | undefined;
}

type Verdict = { addresses: string[] } | Exclusion;

/** The reasons of a grade that cast no doubt on whose address it is. */
const SOUND = /^(?:own_domain|second_domain|business_name|declared|free_mail|back_office)$/;

function faultsOf(address: string, { email_details }: ResultFields): LeftOut[] {
  const detail = email_details.find(({ email }) => email === address);
  if (detail?.reasons.includes(CHOSEN)) return [];
  const isBackOffice = purposeOf(address, false) === 'back_office';
  // Every back-office mailbox is graded low, which alone must not keep out one that is allowed.
  const isLow =
    detail?.confidence === 'low' && !(isBackOffice && detail.reasons.every((reason) => SOUND.test(reason)));
  return [...(isBackOffice ? ['back_office' as const] : []), ...(isLow ? ['low_grade' as const] : [])];
}

/** Decides row by row, in the list's order, what is sent. */
export class Selection {
  /** For each address that is taken, the number of its row. */
  readonly taken = new Map<string, number>();
  private readonly isClosed: (cells: ResultRow['cells']) => boolean;
  private readonly allowed: ReadonlySet<string>;

  constructor(
    columns: readonly string[],
    private readonly rules: OutreachRules,
    private readonly sentBefore: ReadonlySet<string>,
  ) {
    this.isClosed = closedReader(columns);
    this.allowed = new Set(rules.allow);
  }

  /** `number` counts the rows from 1. */
  judge(row: ResultRow, number: number): Verdict {
    const { fields } = row;
    const [best] = fields.emails;
    const reason = this.faultOfRow(row);
    if (reason) return { reason, address: reason === 'suppressed' ? undefined : best };

    const faultOf = (address: string): LeftOut | undefined =>
      faultsOf(address, fields).find((fault) => !this.allowed.has(fault));
    const sound = this.inOrder(fields).filter((address) => !faultOf(address));
    if (sound.length === 0) return { reason: (best && faultOf(best)) || 'no_address', address: best };

    // A business that was written to already does not get the same mail again at its second address.
    const sent = this.rules.allAddresses ? undefined : this.sentAddress(fields, sound[0]);
    if (sent) return { reason: 'already_sent', address: sent };
    const wanted = (this.rules.allAddresses ? sound : sound.slice(0, 1)).map((address) => ({
      address,
      digest: digestOf(address),
    }));
    const fresh = wanted.filter(({ digest }) => !this.sentBefore.has(digest) && !this.taken.has(digest));
    for (const { digest } of fresh) this.taken.set(digest, number);
    if (fresh.length > 0) return { addresses: fresh.map(({ address }) => address) };
    const sameAsRow = this.taken.get(wanted[0]?.digest ?? '');
    return { reason: sameAsRow ? 'duplicate' : 'already_sent', address: sound[0], sameAsRow };
  }

  /**
   * The business's address that an earlier file held, whichever of its inbox and its person that file preferred.
   * The site's other addresses do not count, since they may be those of other branches.
   */
  private sentAddress({ emails, contact_email }: ResultFields, first?: string): string | undefined {
    if (this.sentBefore.size === 0) return undefined;
    const candidates = new Set([first, emails[0], contact_email ?? undefined]);
    return [...candidates].find((address) => address && this.sentBefore.has(digestOf(address)));
  }

  private faultOfRow({ cells, fields }: ResultRow): LeftOut | undefined {
    const { email_reason: reason, email_warnings: warnings, emails } = fields;
    if (reason === 'suppressed') return reason;
    if (!this.allowed.has('closed') && this.isClosed(cells)) return 'closed';
    if (reason === 'pending') return reason;
    if (emails.length === 0) return reason === 'no_mail_server' ? reason : 'no_address';
    if (!this.allowed.has('no_solicitation') && warnings.includes('no_solicitation'))
      return 'no_solicitation';
    return !this.allowed.has('redirected') && warnings.includes('redirected_elsewhere')
      ? 'redirected'
      : undefined;
  }

  /** The person whom `preferPerson` puts first is the site's first, never whoever else has an address. */
  private inOrder({ emails, contact_email: personal, email_details: [best] }: ResultFields): string[] {
    if (best?.reasons.includes(CHOSEN)) return emails;
    return this.rules.preferPerson && personal && emails.includes(personal)
      ? [...new Set([personal, ...emails])]
      : emails;
  }
}
