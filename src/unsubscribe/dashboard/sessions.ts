import { createHash, randomBytes } from 'node:crypto';
import { isPassword } from '../accounts/passwords.js';
import { findUser } from '../accounts/users.js';
import { parseAddress } from '../message/address.js';
import type { Database, UserRow } from '../store/tables.js';

export const SESSION_SECONDS = 7 * 24 * 3600;

export type Viewer = Pick<UserRow, 'id' | 'email'>;

// Only a hash is stored, so a copy of the database logs nobody in.
const hashOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

export class Sessions {
  constructor(private readonly db: Database) {}

  async checkPassword(email: string, password: string): Promise<Viewer | undefined> {
    const user = await findUser(this.db, parseAddress(email) ?? '');
    return (await isPassword(password.trim(), user?.password_hash)) ? user : undefined;
  }

  async start({ id }: Viewer): Promise<string> {
    const token = randomBytes(32).toString('base64url');
    await this.db.deleteFrom('sessions').where('expires_at', '<', Date.now()).execute();
    const session = {
      token_hash: hashOf(token),
      user_id: id,
      expires_at: Date.now() + SESSION_SECONDS * 1000,
    };
    await this.db.insertInto('sessions').values(session).execute();
    return token;
  }

  viewerOf(token = ''): Promise<Viewer | undefined> {
    return this.db
      .selectFrom('sessions')
      .innerJoin('users', 'users.id', 'sessions.user_id')
      .select(['users.id', 'users.email'])
      .where('token_hash', '=', hashOf(token))
      .where('expires_at', '>', Date.now())
      .executeTakeFirst();
  }

  async end(token = ''): Promise<void> {
    await this.db.deleteFrom('sessions').where('token_hash', '=', hashOf(token)).execute();
  }
}
