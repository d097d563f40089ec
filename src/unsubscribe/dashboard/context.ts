import type { Context } from 'hono';
import { z } from 'zod';
import type { AllowStore } from '../store/allow-store.js';
import type { Reports } from './reports.js';
import type { Viewer } from './sessions.js';

/** What a route behind the login is given. */
export interface Env {
  Variables: { viewer: Viewer; reports: Reports; allowList: AllowStore };
}

const text = z.string().catch('');
const texts = z.union([z.array(z.string()), z.string().transform((one) => [one])]).catch([]);
const formSchema = z.object({ email: text, password: text, next: text, entry: text, id: texts });
const querySchema = z.object({
  page: z.coerce.number().int().min(1).catch(1),
  /** The words searched for. */
  q: text,
  status: text,
  next: text,
  removed: text,
  retried: text,
  select: text,
  left: z.coerce.number().int().min(0).catch(0),
  kept: z.coerce.number().int().min(0).catch(0),
});
export type Query = z.infer<typeof querySchema>;

export const queryOf = (c: Context): Query => querySchema.parse(c.req.query());

export const formOf = async (c: Context): Promise<z.infer<typeof formSchema>> =>
  formSchema.parse(await c.req.parseBody({ all: true }).catch(() => ({})));
