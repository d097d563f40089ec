import { generateKeyPairSync, sign, X509Certificate } from 'node:crypto';
import { DAY_MS } from '../../durations.js';

export interface Certificates {
  ca: string;
  /** For a TLS server. */
  server: { key: string; cert: string };
}

/** One DER value. Node reads certificates, but cannot write one. */
function der(tag: number, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  const { length } = body;
  const size =
    length < 0x80 ? [length] : length < 0x100 ? [0x81, length] : [0x82, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.from([tag, ...size]), body]);
}

const sequence = (...parts: Buffer[]): Buffer => der(0x30, ...parts);
const integer = (value: number): Buffer => der(0x02, Buffer.from([value]));
const objectId = (hex: string): Buffer => der(0x06, Buffer.from(hex, 'hex'));
const utcTime = (time: number): Buffer =>
  der(0x17, Buffer.from(`${new Date(time).toISOString().replace(/\D/g, '').slice(2, 14)}Z`));

const ECDSA_WITH_SHA256 = sequence(objectId('2a8648ce3d040302'));
const [COMMON_NAME, SUBJECT_ALT_NAME] = [objectId('550403'), objectId('551d11')];

/** A throwaway certificate for 127.0.0.1 and the given names (RFC 5280 4.1), which is its own CA. */
export function makeCertificates(hostnames: readonly string[]): Certificates {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const name = sequence(der(0x31, sequence(COMMON_NAME, der(0x0c, Buffer.from('leadsieve loopback')))));
  const altNames = sequence(
    der(0x87, Buffer.from([127, 0, 0, 1])),
    ...hostnames.map((host) => der(0x82, Buffer.from(host))),
  );
  const fields = sequence(
    der(0xa0, integer(2)),
    integer(1),
    ECDSA_WITH_SHA256,
    name,
    sequence(utcTime(Date.now() - DAY_MS), utcTime(Date.now() + 30 * DAY_MS)),
    name,
    publicKey.export({ type: 'spki', format: 'der' }),
    der(0xa3, sequence(sequence(SUBJECT_ALT_NAME, der(0x04, altNames)))),
  );
  const signature = der(0x03, Buffer.from([0]), sign('sha256', fields, privateKey));
  const cert = new X509Certificate(sequence(fields, ECDSA_WITH_SHA256, signature)).toString();
  return { ca: cert, server: { cert, key: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString() } };
}
