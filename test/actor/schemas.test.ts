import { existsSync, readFileSync } from 'node:fs';
import { validateInputSchema } from '@apify/input_schema';
import * as apifySchemas from '@apify/json_schemas';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { describe, expect, it } from 'vitest';
import { inputSchema, parseInput } from '../../src/actor/input.js';
import { inActorTerms } from '../../src/actor/run-status.js';
import { OUTPUT_KEYS, STATE_KEYS } from '../../src/actor/store-keys.js';
import { jobOptionsSchema } from '../../src/emails/job/job-options.js';
import { jsonFields } from '../../src/emails/io/output/result-fields.js';
import { EMAIL_SOURCES, EMAIL_STATUSES } from '../../src/emails/result/answer.js';
import { LOG_LEVELS } from '../../src/shared/log.js';

interface Field {
  type: string;
  default?: unknown;
  prefill?: unknown;
  minimum?: number;
  maximum?: number;
}

const inActorFolder = (path: string) => new URL(`../../.actor/${path}`, import.meta.url);
const read = (path: string) => JSON.parse(readFileSync(inActorFolder(path), 'utf8'));
const actor = read('actor.json');
const [form, output, dataset, store] = [actor.input, actor.output, ...Object.values(actor.storages)].map(
  read,
);
const fields = Object.entries<Field>(form.properties);
const accepts = (input: object) => inputSchema.safeParse(input).success;

describe("the Actor's files", () => {
  it("pass Apify's validators", () => {
    validateInputSchema(new Ajv2019({ strict: false, unicodeRegExp: false }), structuredClone(form));
    for (const [validate, file] of [
      [apifySchemas.getActorSchemaValidator(), actor],
      [apifySchemas.getOutputSchemaValidator(), output],
      [apifySchemas.getDatasetSchemaValidator(), dataset],
      [apifySchemas.getKeyValueStoreSchemaValidator(), store],
    ])
      expect(validate(structuredClone(file)) || validate.errors).toBe(true);
  });

  it("have no misspelt key or dangling path, and the package's version", () => {
    expect(Object.keys(apifySchemas.actorSchema.properties)).toEqual(
      expect.arrayContaining(Object.keys(actor)),
    );
    for (const path of [actor.dockerfile, actor.readme, `${actor.dockerContextDir}/package.json`])
      expect(existsSync(inActorFolder(path)), path).toBe(true);
    expect(read('../package.json').version.replace(/\.\d+$/, '')).toBe(actor.version);
  });

  it('describe every result field, and show no other in a view', () => {
    const { properties } = dataset.fields;
    expect(Object.keys(properties)).toEqual(['email_site', ...jsonFields({ profile: true })]);
    expect(properties.email_status.enum).toEqual(EMAIL_STATUSES);
    expect(properties.email_source.enum).toEqual([...EMAIL_SOURCES, null]);
    type View = { transformation: { fields: string[] }; display: { properties: object } };
    for (const { transformation, display } of Object.values<View>(dataset.views)) {
      expect(Object.keys(properties)).toEqual(expect.arrayContaining(transformation.fields));
      expect(Object.keys(display.properties)).toEqual(transformation.fields);
    }
  });

  it('name the records that the Actor writes', () => {
    for (const [name, key] of Object.entries(OUTPUT_KEYS)) {
      expect(store.collections[name].key).toBe(key);
      expect(output.properties[name].template.split('/records/')[1]).toBe(key);
    }
    expect(STATE_KEYS.records.startsWith(store.collections.state.keyPrefix)).toBe(true);
  });
});

describe('INPUT_SCHEMA.json and the zod schema', () => {
  it("have the same fields, but for an integration's payload", () => {
    expect([...Object.keys(form.properties), 'payload'].sort()).toEqual(
      Object.keys(inputSchema.shape).sort(),
    );
    expect(form.properties.logLevel.enum).toEqual(LOG_LEVELS);
  });

  it.each(fields)('agree on the type, default and range of %s', (name, field) => {
    const fallback = (parseInput({}) as Record<string, unknown>)[name];
    expect(fallback).toEqual(field.default ?? (field.type === 'array' ? [] : undefined));
    const samples = {
      array: ['a.example'],
      boolean: true,
      integer: 2,
      object: field.type === 'object' ? field.prefill : {},
    };
    for (const [type, sample] of Object.entries(samples))
      expect(accepts({ [name]: sample }), type).toBe(type === field.type);
    for (const [edge, step] of [
      [field.minimum, -1],
      [field.maximum, 1],
    ] as const)
      if (edge !== undefined)
        expect([accepts({ [name]: edge }), accepts({ [name]: edge + step })]).toEqual([true, false]);
  });

  it("accept the prefilled form, which has a list for the Store's daily test", () => {
    const prefilled = fields.flatMap(([name, { prefill }]) =>
      prefill === undefined ? [] : [[name, prefill]],
    );
    expect(parseInput(Object.fromEntries(prefilled)).websites).not.toHaveLength(0);
  });

  it('leave out only the flags that mean nothing on the platform', () => {
    const leftOut = Object.keys(jobOptionsSchema.shape).filter((name) => !(name in form.properties));
    const aboutThisMachine = [
      'browserPath',
      'parseThreads',
      'outageWait',
      'storageDir',
      'redis',
      'out',
      'format',
      'report',
    ];
    expect(leftOut.sort()).toEqual([...aboutThisMachine, 'email', 'fresh', 'retryErrors', 'proxy'].sort());
  });
});

describe('bad input', () => {
  it.each([
    [{ startUrls: [] }, 'The input has no field "startUrls"'],
    [['a.example'], 'The input must be a JSON object'],
    [{ websites: 'a.example' }, '"websites": give a list of texts'],
    [{ shards: 0 }, '"shards": give a whole number from 1 to 64'],
    [{ suppress: ['a@a.example, b@b.example'] }, '"suppress": give one address or domain'],
    [{ proxyConfiguration: { proxyUrls: ['ftp://p.example'] } }, '"proxyConfiguration": give a URL'],
  ])('%j is named', (input, message) => {
    expect(() => parseInput(input)).toThrow(message);
  });

  it('does not include a field that was cleared', () => {
    expect(parseInput({ file: '', limit: null, websites: null })).toEqual(parseInput({}));
    expect(accepts({ proxyConfiguration: { useApifyProxy: true, proxyUrls: null } })).toBe(true);
  });

  it("is explained with the input's fields in place of flags", () => {
    expect(inActorTerms('Check --proxy, or give --dns-server.')).toBe(
      'Check "proxyConfiguration", or give "dnsServer".',
    );
  });
});
