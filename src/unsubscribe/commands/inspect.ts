import { readFile } from 'node:fs/promises';
import { errorCode, errorLine } from '../../shared/error-code.js';
import { printable } from '../../shared/log.js';
import { readMessage } from '../message/message.js';
import { findOffer } from '../message/offer.js';
import { transactionalKind } from '../transactional/classifier.js';

export interface Inspection {
  file: string;
  one_click: string | null;
  mailto: string | null;
  links: string[];
  transactional: boolean;
  error?: string;
}

const BYTE_ORDER_MARK = Buffer.from('\uFEFF');
const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder; name the files in it',
  EACCES: 'it may not be read',
};

const warn = (line: string): void => void process.stderr.write(`leadsieve: ${printable(line)}\n`);

/** A message that an editor has saved may start with a byte order mark or a blank line. */
function withoutPreamble(bytes: Buffer): Buffer {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return withoutPreamble(Buffer.from(bytes.toString('utf16le')));
  let start = bytes.subarray(0, 3).equals(BYTE_ORDER_MARK) ? 3 : 0;
  while (bytes[start] === 0x0a || bytes[start] === 0x0d) start++;
  return bytes.subarray(start);
}

async function inspectFile(file: string): Promise<Inspection> {
  try {
    const message = await readMessage(withoutPreamble(await readFile(file)));
    if (!message.headers.has('from')) warn(`${file} has no From header, and may not be an email message.`);
    const { oneClick, mailto, links } = findOffer(message.headers, message);
    return {
      file,
      one_click: oneClick,
      mailto,
      links,
      transactional: transactionalKind(message) !== undefined,
    };
  } catch (error) {
    return {
      file,
      one_click: null,
      mailto: null,
      links: [],
      transactional: false,
      error: FILE_ERRORS[errorCode(error)] ?? errorLine(error),
    };
  }
}

function asText({ file, one_click, mailto, links, transactional }: Inspection): string {
  const ways = [one_click && `one-click  ${one_click}`, mailto && `mailto     ${mailto}`];
  const lines = [...ways, ...links.map((link) => `link       ${link}`)].filter(Boolean);
  if (lines.length === 0) lines.push('no way to unsubscribe');
  if (transactional) lines.push('transactional: a scan keeps it');
  return [file, ...lines.map((line) => `  ${line}`)].map(printable).join('\n');
}

/** Prints what each file offers. This module loads nothing that could make a request. Returns whether all were read. */
export async function inspect(files: string[], { json }: { json: boolean }): Promise<boolean> {
  let isClean = true;
  for (const file of files) {
    const inspection = await inspectFile(file);
    if (json) process.stdout.write(`${JSON.stringify(inspection)}\n`);
    else if (!inspection.error) process.stdout.write(`${asText(inspection)}\n`);
    if (!inspection.error) continue;
    warn(`Cannot read ${file}: ${inspection.error}.`);
    isClean = false;
  }
  return isClean;
}
