/** Mail that the user may need. */
export const TRANSACTIONAL_REASONS = {
  order: 'Transactional: it is about an order.',
  billing: 'Transactional: a receipt, a bill or a statement.',
  delivery: 'Transactional: it is about a delivery.',
  appointment: 'Transactional: an appointment or a booking.',
  security: 'Transactional: a security notice.',
  service: 'Transactional: a notice about your account or a service.',
  alias: 'It came through an alias, which its link could switch off.',
} as const;

/** Why a message was left alone. The keys are stored; the words are for the dashboard and the dry run. */
export const SKIP_REASONS = {
  allowed: 'On your allow list.',
  ...TRANSACTIONAL_REASONS,
  junk: 'In Junk, or marked as spam. An answer would confirm your address.',
  failed_authentication: 'Failed authentication: it may be forged.',
  unauthenticated: 'Nothing proves who sent it.',
  forwarded: 'Written or forwarded by a person. The link is not yours.',
  discussion_list: 'A discussion list, which you can write to.',
  other_recipient: 'Addressed to someone else. If that address is yours, add it with --alias.',
  too_large: 'Too large to check.',
  dns_failure: 'DNS did not answer, so its signature is unchecked. Scans try again for three days.',
  not_served: 'The mail server would not hand it over. Scans try again for three days.',
  unreadable: 'The message could not be read.',
} as const;

export type SkipReason = keyof typeof SKIP_REASONS;
