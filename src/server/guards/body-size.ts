import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { ReadableStream } from 'node:stream/web';
import { LIMITS } from '../limits.js';
import { Refusal } from '../refusal.js';
import { exactJson } from './exact-json.js';

const sizeText = (bytes: number): string => (bytes < 2 ** 20 ? `${bytes} bytes` : `${bytes / 2 ** 20} MB`);

function tooLarge(most: number): Refusal {
  const fix =
    most === LIMITS.bodyBytes
      ? `Send a list as a file that is the whole body, which may have ${sizeText(LIMITS.fileBytes)}.`
      : 'Send less. The command line takes larger lists.';
  return new Refusal('too_large', `What was sent is larger than ${sizeText(most)}.`, fix);
}

/** A request's body. One that says it is too large is refused unread, and one that does not, when it gets there. */
export async function* bodyChunks(request: Request, most: number): AsyncGenerator<Buffer> {
  if (Number(request.headers.get('content-length')) > most) throw tooLarge(most);
  if (!request.body) return;
  // To destroy the stream would close the connection before the refusal is sent.
  const chunks = Readable.fromWeb(request.body as ReadableStream).iterator({ destroyOnReturn: false });
  let size = 0;
  for await (const chunk of chunks as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > most) throw tooLarge(most);
    yield chunk;
  }
}

/** The whole body in memory. */
export function wholeBody(request: Request): Promise<Buffer> {
  return buffer(bodyChunks(request, LIMITS.bodyBytes));
}

/** No body at all is an empty object. */
export async function jsonBody(request: Request): Promise<unknown> {
  const value = await exactJson((await wholeBody(request)).toString() || '{}');
  if (value === undefined)
    throw new Refusal('bad_request', 'The body is not valid JSON.', 'Check its quotes and commas.');
  return value;
}

export const isForm = ({ headers }: Request): boolean =>
  /^multipart\/form-data/i.test(headers.get('content-type') ?? '');

/** The one file of a form, and its other fields. */
export async function formBody(
  request: Request,
): Promise<{ name: string; bytes: Buffer; fields: Record<string, string> }> {
  const headers = { 'content-type': request.headers.get('content-type') ?? '' };
  const form = await new Response(new Uint8Array(await wholeBody(request)), { headers })
    .formData()
    .catch(() => new FormData());
  const [files, fields]: [File[], Map<string, string>] = [[], new Map<string, string>()];
  form.forEach((value, name) => (typeof value === 'string' ? fields.set(name, value) : files.push(value)));
  const [file, second] = files;
  if (!file || second) {
    const cause = `The form has ${files.length} files that could be read, and must have one.`;
    throw new Refusal('bad_request', cause, 'Send it as in: curl -F file=@leads.csv');
  }
  return {
    name: file.name,
    bytes: Buffer.from(await file.arrayBuffer()),
    fields: Object.fromEntries(fields),
  };
}
