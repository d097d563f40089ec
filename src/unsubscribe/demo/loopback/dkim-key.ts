import { generateKeyPairSync } from 'node:crypto';
import { dkimSign } from 'mailauth/lib/dkim/sign.js';

const SELECTOR = 'mail';
// mailauth's default leaves List-Unsubscribe-Post out.
const SIGNED_FIELDS = 'From:To:Subject:Date:Message-ID:List-Id:List-Unsubscribe:List-Unsubscribe-Post';

/** A throwaway DKIM key that signs for any domain. */
export class DkimKey {
  private readonly pair = generateKeyPairSync('rsa', { modulusLength: 2048 });

  /** The TXT record for a name, if it is a signing domain's. */
  recordFor(name: string): string | undefined {
    const key = this.pair.publicKey.export({ type: 'spki', format: 'der' }).toString('base64');
    return name.startsWith(`${SELECTOR}._domainkey.`) ? `v=DKIM1; k=rsa; p=${key}` : undefined;
  }

  async sign(source: string, domain: string, fields = SIGNED_FIELDS, extra: object = {}): Promise<string> {
    const privateKey = this.pair.privateKey.export({ type: 'pkcs8', format: 'pem' });
    const key = { signingDomain: domain, selector: SELECTOR, privateKey, ...extra };
    // Its declarations ask for an array, which its code would ignore.
    const headerList = fields as unknown as string[];
    // Without this it reads the clock twice, and a signature made as the second turns is invalid.
    const signTime = new Date();
    const { signatures } = await dkimSign(source, { ...key, headerList, signTime, signatureData: [key] });
    return signatures + source;
  }
}
