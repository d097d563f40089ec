import { isUtf8 } from 'node:buffer';
import { getEncoding } from 'encoding-sniffer';
import iconv from 'iconv-lite';

const CHARSET = /charset\s*=\s*["']?([\w-]+)/i;

/** Decodes a page as a browser does, except that valid UTF-8 counts for more than a label, which is often stale. */
export function decodeHtml(bytes: Uint8Array, contentType = ''): string {
  const encoding = getEncoding(bytes, {
    userEncoding: isUtf8(bytes) ? 'utf-8' : undefined,
    transportLayerEncodingLabel: CHARSET.exec(contentType)?.[1],
  });
  // The sniffer's own decodeBuffer throws on this one label.
  return iconv.decode(bytes, encoding.replace('x-user-defined', 'windows-1252'));
}
