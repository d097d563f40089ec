// The web app loads this file in the browser, so it imports nothing.

/** Why a row is not in the list to send. */
export const LEFT_OUT = {
  suppressed: 'The site or its addresses are on the suppression list',
  closed: 'The list marks the business as closed',
  pending: 'The job has not reached this row yet',
  no_mail_server: "The address's domain takes no mail",
  no_address: 'No address was found',
  no_solicitation: 'The site says that it wants no sales mail',
  redirected: 'The site leads to another one, which may have another owner',
  back_office: 'The mailbox is for invoices, jobs, privacy or the like',
  low_grade: "The address may not be the business's",
  duplicate: 'An earlier row has this address',
  already_sent: 'An earlier outreach file held this address',
} as const;

export type LeftOut = keyof typeof LEFT_OUT;
