import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';

// Dashboard passwords are made here, with 144 random bits, so scrypt's default cost is ample.
const derive = promisify<string, string, number, Buffer>(scrypt);

export function newPassword(): string {
  return randomBytes(18).toString('base64url');
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  return `scrypt1.${salt}.${(await derive(password, salt, 32)).toString('base64url')}`;
}

/** Takes as long for a user who does not exist. */
export async function isPassword(password: string, stored: string | undefined): Promise<boolean> {
  const [, salt = '', hash = ''] = stored?.split('.') ?? [];
  const [given, expected] = [await derive(password, salt, 32), Buffer.from(hash, 'base64url')];
  return expected.length === given.length && timingSafeEqual(given, expected);
}
