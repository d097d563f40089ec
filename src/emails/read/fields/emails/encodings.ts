const BASE64 = /^[\w+/-]+={0,2}$/;

export function fromBase64(text: string): string | undefined {
  return BASE64.test(text) ? Buffer.from(text, 'base64').toString() : undefined;
}

export function fromHex(text: string): Buffer | undefined {
  return text.length % 2 === 0 && /^[\da-f]+$/i.test(text) ? Buffer.from(text, 'hex') : undefined;
}

/** Hex whose first byte is the XOR key of the rest. */
export function fromKeyedHex(text: string): string {
  const [key = 0, ...bytes] = fromHex(text) ?? [];
  return Buffer.from(bytes.map((byte) => byte ^ key)).toString();
}

/** Lenient, unlike `decodeURIComponent`: a stray `%` stays, and bytes that are not UTF-8 are Latin-1. */
export function fromPercent(text: string): string {
  if (!text.includes('%')) return text;
  return text.replace(/%u([\da-f]{4})|(?:%[\da-f]{2}){1,1000}/gi, (run, unit?: string) => {
    if (unit) return String.fromCharCode(parseInt(unit, 16));
    const bytes = Buffer.from(run.replaceAll('%', ''), 'hex');
    return bytes.toString().includes('\ufffd') ? bytes.toString('latin1') : bytes.toString();
  });
}

/** Undoes the escapes of JSON and JavaScript strings, however many times they were nested. */
export function fromEscapes(text: string): string {
  return text.replace(
    /\\{1,16}(?:u([\da-fA-F]{4})|x([\da-fA-F]{2})|([^]?))/g,
    (_, unit?: string, byte?: string, plain = '') => {
      const hex = unit ?? byte;
      return hex ? String.fromCharCode(parseInt(hex, 16)) : String(plain).replace(/[nrt]/, '\n');
    },
  );
}

export function rot13(text: string): string {
  return text.replace(/[a-z]/gi, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < 'n' ? 13 : -13)),
  );
}

export function rot47(text: string): string {
  return text.replace(/[!-~]/g, (sign) => String.fromCharCode(33 + ((sign.charCodeAt(0) + 14) % 94)));
}

/** Moves every character code by the same amount. */
export function shift(text: string, by: number): string {
  return text.replace(/[^]/g, (character) => String.fromCharCode(character.charCodeAt(0) + by));
}
