import { z } from 'zod';
import type { Identity } from '../policy/recipient.js';

const serverSchema = z.object({ host: z.string(), port: z.number(), tls: z.enum(['implicit', 'starttls']) });
export type MailServer = z.infer<typeof serverSchema>;

export const settingsSchema = z.object({
  imap: serverSchema,
  /** Without it, no list is left by mail. */
  smtp: serverSchema.optional(),
  login: z.string(),
  aliases: z.array(z.string()),
  /** Read beside the inbox and Junk. */
  folders: z.array(z.string()),
  authservId: z.string().optional(),
});
export type Settings = z.infer<typeof settingsSchema>;

export const grantSchema = z.object({
  token_uri: z.url({ protocol: /^https$/ }),
  client_id: z.string(),
  client_secret: z.string().optional(),
  refresh_token: z.string(),
});
export type Grant = z.infer<typeof grantSchema>;

export const secretSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('password'), password: z.string() }),
  z.object({ kind: z.literal('access_token'), token: z.string() }),
  z.object({ kind: z.literal('refresh_token'), grant: grantSchema }),
]);
export type Secret = z.infer<typeof secretSchema>;

/** A user with the secret of their mailbox unsealed. */
export interface Account extends Settings, Identity {
  id: string;
  aliases: string[];
  secret: Secret;
  /** Keeps a refresh token that the provider has replaced. */
  saveSecret(secret: Secret): Promise<void>;
}
