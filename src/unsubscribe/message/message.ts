import PostalMime, { addressParser, type HeaderLine } from 'postal-mime';
import { printable } from '../../shared/log.js';
import { parseAddress } from './address.js';

const LONGEST_NAME = 200;

/** A message's header fields, undecoded and still folded. */
export class HeaderFields {
  constructor(private readonly lines: readonly HeaderLine[]) {}

  /** From top to bottom. */
  all(name: string): string[] {
    return this.lines
      .filter(({ key }) => key === name)
      .map(({ line }) => line.slice(line.indexOf(':') + 1).trim());
  }

  /** The lowest field of a name is the one that DKIM signs: anyone may add another on top. */
  lowest(name: string): string | undefined {
    return this.all(name).at(-1);
  }

  has(name: string): boolean {
    return this.lines.some(({ key }) => key === name);
  }

  /** The addresses in all fields of these names, in lower case. */
  addresses(...names: string[]): string[] {
    return names
      .flatMap((name) => this.all(name))
      .flatMap((value) => addressParser(value.replace(/\r?\n/g, ''), { flatten: true }))
      .flatMap(({ address }) => parseAddress(address ?? '')?.toLowerCase() ?? []);
  }
}

export interface Message {
  headers: HeaderFields;
  /** The From address, or an empty string where there is none. */
  sender: string;
  senderName: string;
  subject: string;
  html?: string;
  text?: string;
  attachmentTypes: string[];
}

/** Parses a whole message, or its header alone. An attached message stays an attachment, so its links never count. */
export async function readMessage(source: Uint8Array): Promise<Message> {
  const email = await PostalMime.parse(source, { forceRfc822Attachments: true });
  const headers = new HeaderFields(email.headerLines);
  return {
    headers,
    sender: headers.addresses('from').at(-1) ?? '',
    senderName: printable(email.from?.name ?? '').slice(0, LONGEST_NAME),
    subject: email.subject ?? '',
    html: email.html,
    text: email.text,
    attachmentTypes: email.attachments.map(({ mimeType }) => mimeType),
  };
}
