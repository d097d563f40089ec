import { format, getFormatInfo } from 'numfmt';

const DAYS_FROM_1900_TO_1904 = 1462;
/** What a spreadsheet shows of a double. The digits after these are rounding noise. */
const PRECISION = 15;

export type NumberText = (stored: string) => string;

function plainNumber(stored: string): string {
  const value = Number(stored);
  if (/^-?\d*$/.test(stored) || !Number.isFinite(value)) return stored;
  const rounded = Number.isInteger(value) ? value : Number(value.toPrecision(PRECISION));
  const text = String(rounded);
  return text.includes('e')
    ? rounded.toLocaleString('en-US', { useGrouping: false, maximumSignificantDigits: 17 })
    : text;
}

const significantDigits = (text: string): string => text.replace(/\D/g, '').replace(/^0+/, '');

/**
 * How the numbers under one format become text. A postcode formatted `00000` keeps its zeros, a date is ISO 8601,
 * and a format that would hide digits or a minus is not applied.
 */
export function numberText(pattern: string, countsFrom1904: boolean): NumberText {
  const { type } = getFormatInfo(pattern);
  if (type === 'date' || type === 'datetime') {
    return (stored) => {
      const serial = Number(stored) + (countsFrom1904 ? DAYS_FROM_1900_TO_1904 : 0);
      const text = format(Number.isInteger(serial) ? 'yyyy-mm-dd' : 'yyyy-mm-dd hh:mm:ss', serial, {
        throws: false,
      });
      return /^\d{4}-/.test(text) ? text : stored;
    };
  }
  if (/^(?:general|@|)$/i.test(pattern) || type === 'scientific' || type === 'error') return plainNumber;
  return (stored) => {
    const plain = plainNumber(stored);
    const shown = format(pattern, Number(stored), { throws: false }).trim();
    const hasDigits = /\d/.test(shown) && significantDigits(shown).includes(significantDigits(plain));
    const hasSign = !plain.startsWith('-') || /[-−(]/.test(shown);
    return type === 'time' || (hasDigits && hasSign) ? shown : plain;
  };
}
