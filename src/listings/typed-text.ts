// Runs in the report's page too, so that a filter means the same there as on the command line.

const THOUSANDS: Record<string, number> = { k: 1e3, t: 1e3, m: 1e6, b: 1e9 };

/** "1,250" and "K", or "1.25" and "million", as a whole number. */
export function scaled(digits: string, scale = ''): number {
  return Math.round(Number(digits.replace(/[, ]/g, '')) * (THOUSANDS[scale.charAt(0).toLowerCase()] ?? 1));
}

/** Without case, accents and punctuation, so that "cafe" finds "Café". */
export function folded(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** An amount as people type it: 500000, $500,000, 500K or 1.2m. NaN for anything else. */
export function typedAmount(text: string): number {
  const [, digits, scale = ''] =
    /^[$£€]? ?(\d{1,3}(?:[, ]\d{3})+(?:\.\d+)?|\d*\.?\d+) ?(k|thousand|mm?|million|bn?)?$/i.exec(
      text.trim(),
    ) ?? [];
  // "500.000" is half a million in much of the world.
  if (!digits || (!scale && /\.\d{3}$/.test(digits))) return NaN;
  return scaled(digits, scale);
}

/** "$1.15M". An amount in no known currency is shown in dollars. */
export function shortMoney(amount: number, currency: string | null): string {
  return amount.toLocaleString('en-US', {
    style: 'currency',
    currency: currency ?? 'USD',
    notation: 'compact',
    maximumSignificantDigits: 3,
  });
}
