const CHROME_VERSION = 146;

/** What Chrome sends for an address typed into its bar, in its order and its case. Many sites turn other clients away. */
const CHROME_HEADERS = Object.entries({
  'sec-ch-ua': `"Chromium";v="${CHROME_VERSION}", "Not-A.Brand";v="24", "Google Chrome";v="${CHROME_VERSION}"`,
  'sec-ch-ua-mobile': '?0',
  'sec-ch-ua-platform': '"Windows"',
  'Upgrade-Insecure-Requests': '1',
  'User-Agent': `Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${CHROME_VERSION}.0.0.0 Safari/537.36`,
  Accept:
    'text/html,application/xhtml+xml,application/xml;q=0.9,image/avif,image/webp,image/apng,*/*;q=0.8,application/signed-exchange;v=b3;q=0.7',
  'Sec-Fetch-Site': 'none',
  'Sec-Fetch-Mode': 'navigate',
  'Sec-Fetch-User': '?1',
  'Sec-Fetch-Dest': 'document',
  'Accept-Encoding': 'gzip, deflate, br',
  'Accept-Language': 'en-US,en;q=0.9',
});

const SECURE_HEADERS = Object.fromEntries(CHROME_HEADERS);
/** Chrome keeps its `Sec-` headers to https. */
const PLAIN_HEADERS = Object.fromEntries(CHROME_HEADERS.filter(([name]) => !/^sec-/i.test(name)));

export function http1Headers(url: URL, cookie: string | undefined): Record<string, string> {
  return {
    Host: url.host,
    Connection: 'keep-alive',
    ...(url.protocol === 'https:' ? SECURE_HEADERS : PLAIN_HEADERS),
    ...(cookie && { Cookie: cookie }),
  };
}

export function http2Headers(url: URL, cookie: string | undefined): Record<string, string> {
  return {
    ':method': 'GET',
    ':authority': url.host,
    ':scheme': 'https',
    ':path': url.pathname + url.search,
    ...SECURE_HEADERS,
    ...(cookie && { cookie }),
    priority: 'u=0, i',
  };
}
