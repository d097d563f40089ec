import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';

export interface ApiRequest {
  method: string;
  /** The parts of the path after /v2/. */
  path: string[];
  query: URLSearchParams;
  contentType: string;
  body: Buffer;
}

export interface ApiReply {
  status?: number;
  headers?: Record<string, string>;
  body?: string | Buffer;
}

export type Item = Record<string, unknown>;

const LARGEST_PUSH_BYTES = 5_000_000;
const KEY = /^[a-zA-Z0-9!\-_.'()]{1,256}$/;
const JSON_TYPE = { 'content-type': 'application/json; charset=utf-8' };

const { fields } = JSON.parse(
  readFileSync(new URL('../../.actor/dataset_schema.json', import.meta.url), 'utf8'),
);
export const isValidItem = new Ajv({ allowUnionTypes: true }).compile(fields);

export const data = (value: unknown): ApiReply => ({
  headers: JSON_TYPE,
  body: JSON.stringify({ data: value }),
});
export const refusal = (status: number, type: string): ApiReply => ({
  status,
  headers: JSON_TYPE,
  body: JSON.stringify({ error: { type, message: type } }),
});
export const NOT_FOUND = refusal(404, 'record-not-found');

/** Datasets and key-value stores, with the platform's checks and its lagging item count. */
export class ApiStorages {
  readonly datasets = new Map<string, Item[]>();
  readonly stores = new Map<string, Map<string, { contentType: string; body: Buffer }>>();
  /** How many of a dataset's latest items a listing does not show yet. */
  unlistedItems = 0;

  text(storeId: string, key: string) {
    return this.stores.get(storeId)?.get(key)?.body.toString();
  }

  answerDataset({ method, path: [, id, part], query, body }: ApiRequest): ApiReply {
    const items = this.datasets.get(id!);
    if (!items) return NOT_FOUND;
    if (!part) return data({ id, itemCount: Math.floor(items.length / 2) });
    if (method === 'POST') {
      if (body.length >= LARGEST_PUSH_BYTES) return refusal(413, 'request-too-large');
      const pushed = [JSON.parse(body.toString())].flat() as Item[];
      if (!pushed.every((item) => isValidItem(item))) return refusal(400, 'schema-validation-error');
      items.push(...pushed);
      return { status: 201 };
    }
    const [offset, limit] = [Number(query.get('offset')), Number(query.get('limit') ?? items.length)];
    const pagination = Object.entries({ total: items.length, offset, limit });
    return {
      headers: {
        ...JSON_TYPE,
        ...Object.fromEntries(
          pagination.map(([name, value]) => [`x-apify-pagination-${name}`, String(value)]),
        ),
      },
      body: JSON.stringify(items.slice(offset, Math.min(offset + limit, items.length - this.unlistedItems))),
    };
  }

  answerStore({ method, path: [, id, part, key], query, contentType, body }: ApiRequest): ApiReply {
    const name = query.get('name');
    if (!id && name) {
      if (!this.stores.has(`named-${name}`)) this.stores.set(`named-${name}`, new Map());
      return data({ id: `named-${name}`, name });
    }
    const store = this.stores.get(id!);
    if (!store) return NOT_FOUND;
    if (!part) return data({ id });
    if (!KEY.test(key ?? '')) return refusal(400, 'invalid-record-key');
    if (method === 'PUT') {
      store.set(key!, { contentType, body });
      return { status: 201 };
    }
    const record = store.get(key!);
    return record ? { headers: { 'content-type': record.contentType }, body: record.body } : NOT_FOUND;
  }
}
