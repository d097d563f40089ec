import { dkimVerify } from 'mailauth/lib/dkim/verify.js';
import { z } from 'zod';
import { HeaderFields } from '../message/message.js';

export type TxtLookup = (name: string) => Promise<string[][]>;

export interface Signature {
  domain: string;
  /** The very fields that it covers. */
  covers: HeaderFields;
}

export interface Signatures {
  valid: Signature[];
  hasInvalid: boolean;
  /** A key could not be fetched just now. */
  isUndecided: boolean;
}

const MOST_SIGNATURES = 5;
/** RFC 6376 3.6.1: mail under a key with the flag `t=y` is to be taken as unsigned. mailauth does not look. */
const TESTING_KEY = /(^|;)t=([^;]*:)?y(:|;|$)/;

// mailauth's declarations leave most of these out.
const resultSchema = z.object({
  signingDomain: z.string().default(''),
  algo: z.string().default(''),
  /** The key's DNS record, without whitespace. */
  rr: z.string().default(''),
  status: z.object({ result: z.string() }),
  signingHeaders: z.object({ headers: z.array(z.string()) }).default({ headers: [] }),
});

/**
 * Drops what is not worth a look-up: ARC fields, a flood of signatures, and signatures with a body length
 * (`l=`), under which anyone may append a link. mailauth also prints to the console when it meets those.
 */
function withoutUselessSignatures(source: Buffer): Buffer {
  const text = source.toString('latin1');
  const blankLine = text.search(/\n\r?\n/);
  const end = blankLine === -1 ? text.length : blankLine + 1;
  let signatures = 0;
  const fields = text
    .slice(0, end)
    .split(/(?<=\n)(?![ \t])/)
    .filter((field) => {
      if (!/^dkim-signature\s*:/i.test(field)) return !/^arc-/i.test(field);
      return !/[:;]\s*l\s*=/i.test(field) && ++signatures <= MOST_SIGNATURES;
    });
  return Buffer.concat([Buffer.from(fields.join(''), 'latin1'), source.subarray(end)]);
}

function fieldsOf(lines: string[]): HeaderFields {
  // A signature lists repeated fields from the bottom up.
  const keyed = lines.map((line) => ({ key: line.slice(0, line.indexOf(':')).trim().toLowerCase(), line }));
  return new HeaderFields(keyed.reverse());
}

/** Verifies DKIM as of the message's arrival, since a signature may have expired while it lay in the mailbox. */
export async function verifySignatures(
  source: Buffer,
  arrivedAt: number,
  txt: TxtLookup,
): Promise<Signatures> {
  const options = { resolver: txt, curTime: new Date(arrivedAt) };
  const verified = await dkimVerify(withoutUselessSignatures(source), options);
  const results = z
    .array(resultSchema)
    .parse(verified.results)
    .filter(({ rr }) => !TESTING_KEY.test(rr));
  const valid = results
    .filter(({ status, algo }) => status.result === 'pass' && /sha256$/i.test(algo))
    .map(({ signingDomain, signingHeaders }) => ({
      domain: signingDomain,
      covers: fieldsOf(signingHeaders.headers),
    }))
    .filter(({ covers }) => covers.has('from'));
  return {
    valid,
    hasInvalid: results.some(({ status }) => status.result === 'fail' || status.result === 'neutral'),
    isUndecided: results.some(({ status }) => status.result === 'temperror'),
  };
}
