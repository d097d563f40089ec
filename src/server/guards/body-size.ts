import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { ReadableStream } from 'node:stream/web';
import { LIMITS } from '../limits.js';
import { Refusal } from '../refusal.js';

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

/** The whole body in memory, to be read as JSON or as a form. */
export async function wholeBody(request: Request): Promise<Response> {
  const bytes = await buffer(bodyChunks(request, LIMITS.bodyBytes));
  return new Response(bytes, { headers: { 'content-type': request.headers.get('content-type') ?? '' } });
}

/** No body at all is an empty object. */
export async function jsonBody(request: Request): Promise<unknown> {
  const text = await (await wholeBody(request)).text();
  try {
    return JSON.parse(text || '{}');
  } catch {
    throw new Refusal('bad_request', 'The body is not valid JSON.', 'Check its quotes and commas.');
  }
}
