import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import chardet from 'chardet';
import iconv from 'iconv-lite';
import { errorCode, errorLine } from '../shared/error-code.js';
import { UsageError } from '../shared/usage-error.js';
import { type PageReading, readPage } from './page/read-page.js';

const MOST_BYTES = 50 * 2 ** 20;
const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, so name the files in it',
  ERR_BUFFER_TOO_LARGE: 'it is too large for a web page',
};

/** Chrome's "Webpage, Single File" is a MIME message. */
async function readArchive(bytes: Buffer, url?: string): Promise<PageReading> {
  const { default: PostalMime } = await import('postal-mime');
  const { html = '', headers } = await PostalMime.parse(bytes);
  return readPage(html, url ?? headers.find(({ key }) => key === 'snapshot-content-location')?.value);
}

async function readBytes(path: string): Promise<Buffer> {
  try {
    const bytes = await readFile(path);
    return bytes[0] === 0x1f && bytes[1] === 0x8b
      ? gunzipSync(bytes, { maxOutputLength: MOST_BYTES })
      : bytes;
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${CAUSES[errorCode(error)] ?? errorLine(error)}.`);
  }
}

/** Reads a page that was saved as HTML or MHTML, gzipped or not. */
export async function readSavedPage(path: string, url?: string): Promise<PageReading> {
  const bytes = await readBytes(path);
  if (bytes.length > MOST_BYTES) throw new UsageError(`Cannot read ${path}: ${CAUSES.ERR_BUFFER_TOO_LARGE}.`);
  if (/^Content-Type: multipart\/related/im.test(bytes.toString('latin1', 0, 2000)))
    return readArchive(bytes, url);
  const encoding = isUtf8(bytes) ? 'utf8' : (chardet.detect(bytes) ?? '');
  const html = iconv.decode(bytes, iconv.encodingExists(encoding) ? encoding : 'latin1');
  if (!/<(html|body|head|div|p|h1|script|table|dl|a)[\s>]/i.test(html)) {
    throw new UsageError(`${path} is not a web page. Save the listing from your browser as HTML.`);
  }
  return readPage(html, url);
}
