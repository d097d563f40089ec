import type { EmailDetail } from '../result/email-detail.js';

/** Whether an address is good enough to stop the search. */
export function isCredible(detail: EmailDetail): boolean {
  return detail.confidence !== 'low';
}

/** Merges the details of one site's pages: each address once, best first. */
export function rankEmails<T extends EmailDetail>(details: T[]): T[] {
  const sorted = details.toSorted((a, b) => Number(isCredible(b)) - Number(isCredible(a)));
  return sorted.filter((detail, index) => sorted.findIndex(({ email }) => email === detail.email) === index);
}
