import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { z } from 'zod';
import { OutageError } from '../emails/index.js';
import { errorCode, errorLine } from '../shared/error-code.js';
import { UsageError } from '../shared/usage-error.js';

const STATUSES = {
  bad_request: 400,
  token_needed: 401,
  foreign_caller: 403,
  not_found: 404,
  post_only: 405,
  conflict: 409,
  too_large: 413,
  too_many: 429,
  internal_error: 500,
  network_down: 503,
  disk_full: 507,
} as const satisfies Record<string, ContentfulStatusCode>;

export type RefusalCode = keyof typeof STATUSES;
export const REFUSAL_CODES = Object.keys(STATUSES) as RefusalCode[];

/** A request that is not served, with the cause and what to do about it. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    cause: string,
    readonly fix: string,
  ) {
    super(cause);
  }

  get status(): (typeof STATUSES)[RefusalCode] {
    return STATUSES[this.code];
  }

  toJSON(): { code: RefusalCode; cause: string; fix: string } {
    return { code: this.code, cause: this.message, fix: this.fix };
  }
}

const SEE_SCHEMA = 'Correct the request. /openapi.json describes it.';
/** The flags that have a request parameter of the same name. */
const PARAMETER_FLAG = /--(column|sheet|encoding)\b/g;

/** The command line's messages end in a sentence that gives the fix. */
function refusalOfMessage(code: RefusalCode, message: string): Refusal {
  const text = message.replace(PARAMETER_FLAG, '"$1"');
  const [, cause = text, fix = SEE_SCHEMA] = /^(.+\.) ([A-Z].+)$/s.exec(text) ?? [];
  return new Refusal(code, cause, fix);
}

export function refusalOfIssues({ issues: [issue] }: z.core.$ZodError): Refusal {
  if (issue?.code === 'unrecognized_keys') {
    const fix = 'Leave it out. Paths, proxies and private addresses are set when the server starts.';
    return new Refusal('bad_request', `There is no parameter "${issue.keys[0]}".`, fix);
  }
  const name = issue?.path.join('.') || 'The request';
  return new Refusal('bad_request', `${name}: ${issue?.message}.`, SEE_SCHEMA);
}

/** The value, if the schema accepts it. */
export function checked<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw refusalOfIssues(parsed.error);
  return parsed.data;
}

export function refusalOf(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof UsageError) return refusalOfMessage('bad_request', error.message);
  if (error instanceof HTTPException) return new Refusal('bad_request', `${error.message}.`, SEE_SCHEMA);
  if (error instanceof OutageError)
    return new Refusal(
      'network_down',
      error.message.replace(/ Run the same command.*/s, ''),
      'Go on once it is back. Nothing is lost.',
    );
  if (['ENOSPC', 'EDQUOT'].includes(errorCode(error)))
    return new Refusal(
      'disk_full',
      "The server's disk is full.",
      'Free some space and try again. Finished work is kept.',
    );
  return new Refusal(
    'internal_error',
    `leadsieve failed: ${errorLine(error)}`,
    'Try again. Finished work is kept.',
  );
}
