const CAUSES: [RegExp, string][] = [
  [
    /socket hang up|ECONNRESET|EPIPE|disconnected before|Connection closed|ERR_EMPTY_RESPONSE|ERR_CONNECTION_(RESET|CLOSED)/,
    'The server closed the connection without an answer.',
  ],
  [/ECONNREFUSED|ERR_CONNECTION_REFUSED/, 'The server refused the connection.'],
  [/ENOTFOUND|ENODATA|ERR_NAME_NOT_RESOLVED/, 'The address in the link does not exist any more.'],
  [/ESERVFAIL|EAI_AGAIN|query\w+ ETIMEOUT/, 'The address in the link could not be looked up.'],
  [/ETIMEDOUT|E(HOST|NET)UNREACH|ERR_(CONNECTION_)?TIMED_OUT/, 'The server could not be reached.'],
  [/certificate|ERR_CERT_/, "The server's certificate cannot be trusted."],
  [/EPROTO|SSL routines|ERR_SSL_/, 'The server could not set up a secure connection.'],
  [/Parse Error|ERR_INVALID_(HTTP_)?RESPONSE/, "The server's answer made no sense."],
  [/ERR_TOO_MANY_REDIRECTS/, 'The link leads in a circle.'],
];

/** Why an attempt failed, for a reader who is no programmer. The history keeps the library's own words. */
export function inPlainWords(detail: string): string {
  return CAUSES.find(([pattern]) => pattern.test(detail))?.[1] ?? detail;
}
