import { execFileSync } from 'node:child_process';

const FLAGS = '-x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost -keyout -';

/** A key and its certificate in one text. */
export const selfSignedPem = execFileSync('openssl', ['req', ...FLAGS.split(' ')], {
  stdio: ['ignore', 'pipe', 'ignore'],
});
