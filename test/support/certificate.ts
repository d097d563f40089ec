import { execFileSync } from 'node:child_process';

let pem: string | undefined;

/** A self-signed certificate and its key, in one PEM text. */
export function selfSigned() {
  const args = '-x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=localhost';
  pem ??= execFileSync(
    'openssl',
    ['req', ...args.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1', '-keyout', '-'],
    {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  return { key: pem, cert: pem };
}
