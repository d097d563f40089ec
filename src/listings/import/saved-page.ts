import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { errorCode, errorLine } from '../../shared/error-code.js';
import { decodeText } from '../../shared/table/decoding.js';
import { UsageError } from '../../shared/usage-error.js';

export interface SavedPage {
  html: string;
  /** Its address, if that is known from outside the HTML. */
  url: string | undefined;
}

const MOST_BYTES = 50 * 2 ** 20;
const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, so name the files in it',
  ERR_BUFFER_TOO_LARGE: 'it is too large for a web page',
};

/** Chrome's "Webpage, Single File" is a MIME message. */
async function readArchive(bytes: Buffer, url?: string): Promise<SavedPage> {
  const { default: PostalMime } = await import('postal-mime');
  const { html = '', headers } = await PostalMime.parse(bytes);
  return { html, url: url ?? headers.find(({ key }) => key === 'snapshot-content-location')?.value };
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

/** Opens a page that was saved as HTML or MHTML, gzipped or not. */
export async function openSavedPage(path: string, url?: string): Promise<SavedPage> {
  const bytes = await readBytes(path);
  if (bytes.length > MOST_BYTES) throw new UsageError(`Cannot read ${path}: ${CAUSES.ERR_BUFFER_TOO_LARGE}.`);
  if (/^Content-Type: multipart\/related/im.test(bytes.toString('latin1', 0, 2000)))
    return readArchive(bytes, url);
  // As any file of the user's: an editor that saves a page again leaves its old charset label in it.
  const html = await text(decodeText(Readable.from([bytes]), { name: path, notes: [] }));
  if (!/<(html|body|head|div|p|h1|script|table|dl|a)[\s>]/i.test(html)) {
    throw new UsageError(`${path} is not a web page. Save the listing from your browser as HTML.`);
  }
  return { html, url };
}
