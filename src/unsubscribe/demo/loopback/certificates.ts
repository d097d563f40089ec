import { generateKeyPairSync, randomBytes } from 'node:crypto';
import forge from 'node-forge';
import { DAY_MS } from '../../durations.js';

export interface Certificates {
  ca: string;
  /** For a TLS server. */
  server: { key: string; cert: string };
}

interface Issued {
  cert: forge.pki.Certificate;
  key: forge.pki.rsa.PrivateKey;
}

function issue(name: string, extension: object, issuer?: Issued): Issued {
  // Node makes a key far faster than forge does.
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const key = forge.pki.privateKeyFromPem(privateKey.export({ type: 'pkcs1', format: 'pem' }).toString());
  const cert = forge.pki.createCertificate();
  cert.publicKey = forge.pki.setRsaPublicKey(key.n, key.e);
  cert.serialNumber = `01${randomBytes(8).toString('hex')}`;
  cert.validity = { notBefore: new Date(Date.now() - DAY_MS), notAfter: new Date(Date.now() + 30 * DAY_MS) };
  cert.setSubject([{ name: 'commonName', value: name }]);
  cert.setIssuer((issuer?.cert ?? cert).subject.attributes);
  cert.setExtensions([extension]);
  cert.sign(issuer?.key ?? key, forge.md.sha256.create());
  return { cert, key };
}

/** A throwaway CA, and its certificate for 127.0.0.1 and the given names. */
export function makeCertificates(hostnames: readonly string[]): Certificates {
  const ca = issue('leadsieve throwaway CA', { name: 'basicConstraints', cA: true });
  const altNames = [{ type: 7, ip: '127.0.0.1' }, ...hostnames.map((value) => ({ type: 2, value }))];
  const { key, cert } = issue('leadsieve loopback', { name: 'subjectAltName', altNames }, ca);
  return {
    ca: forge.pki.certificateToPem(ca.cert),
    server: { key: forge.pki.privateKeyToPem(key), cert: forge.pki.certificateToPem(cert) },
  };
}
