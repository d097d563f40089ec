import { isAscii, isUtf8 } from 'node:buffer';

const BYTE_ORDER_MARKS = { efbbbf: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' };
const CHARSET = /charset\s*=\s*["']?([\w-]+)/i;
const META_CHARSET = /<(?:meta[^<>]+charset|\?xml[^<>]+encoding)\s*=\s*["']?([\w-]+)/i;
const HEAD_BYTES = 4096;

function decoderFor(label: string | undefined): TextDecoder | undefined {
  try {
    return label ? new TextDecoder(label) : undefined;
  } catch {
    return undefined;
  }
}

/** Decodes a page. Its bytes count for more than its labels, which are often wrong. */
export function decodeHtml(bytes: Buffer, contentType = ''): string {
  const start = bytes.toString('hex', 0, 3);
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([mark]) => start.startsWith(mark));
  if (marked) return new TextDecoder(marked[1]).decode(bytes);

  const head = bytes.toString('latin1', 0, HEAD_BYTES);
  const declared = [CHARSET.exec(contentType)?.[1], META_CHARSET.exec(head)?.[1]].flatMap(
    (label) => decoderFor(label) ?? [],
  );
  // UTF-16 and ISO-2022-JP look like ASCII byte by byte, and give themselves away by a control character.
  const disguised = declared.find(({ encoding }) =>
    encoding.startsWith('utf-16') ? head.includes('\0') : encoding === 'iso-2022-jp' && bytes.includes(0x1b),
  );
  if (disguised) return disguised.decode(bytes);
  if (isAscii(bytes)) return bytes.toString('latin1');
  if (isUtf8(bytes)) return bytes.toString('utf8');

  const legacy = declared.find(({ encoding }) => !encoding.startsWith('utf-'));
  if (legacy) return legacy.decode(bytes);
  const asUtf8 = bytes.toString('utf8');
  // UTF-8 with a few stray bytes still has whole characters beyond ASCII. A Windows code page has none.
  return /[\u0080-\ufffc]/.test(asUtf8) ? asUtf8 : new TextDecoder('windows-1252').decode(bytes);
}
