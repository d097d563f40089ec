import { Readable } from 'node:stream';
import type { OutputFormat } from '../../emails/index.js';

export type DownloadFormat = OutputFormat | 'html';

export const MEDIA_TYPES: Record<DownloadFormat, string> = {
  jsonl: 'application/x-ndjson',
  json: 'application/json',
  csv: 'text/csv; charset=utf-8',
  tsv: 'text/tab-separated-values; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  html: 'text/html; charset=utf-8',
};

/** A file to save, named after its list: `leads.csv` gives `leads.emails.xlsx`. */
export function attachment(content: Readable, title: string, kind: string, format: DownloadFormat): Response {
  const stem = title.replace(/\.\w{3,6}$/, '').replace(/[^\p{L}\p{M}\p{N} .-]/gu, '_');
  const name = `${stem}.${kind}.${format}`;
  const names = `filename="${name.replace(/[^ -~]/g, '_')}"; filename*=UTF-8''${encodeURIComponent(name)}`;
  const headers = { 'content-type': MEDIA_TYPES[format], 'content-disposition': `attachment; ${names}` };
  return new Response(Readable.toWeb(content) as ReadableStream, { headers });
}
