const PURE = ['^src/emails/(read|search|site|result)/', '^src/listings/(fields|signals)/'];
const BROWSER_AND_CLUSTER = '^src/emails/(engine/(browser/|crawlee/browser-crawler)|cluster/)';
const packages = (...names) => `(^|/)node_modules/(${names.join('|')})/`;
const runtime = { dependencyTypesNot: ['type-only'] };

export default {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-missing-modules', severity: 'error', from: {}, to: { couldNotResolve: true } },
    {
      name: 'only-declared-packages',
      severity: 'error',
      from: {},
      to: { dependencyTypes: ['npm-no-pkg', 'npm-unknown', 'npm-dev'], ...runtime },
    },
    {
      name: 'systems-stand-alone',
      comment: 'A system imports itself and shared, never another system or an entry point.',
      severity: 'error',
      from: { path: '^src/(emails|listings|unsubscribe|shared)/' },
      to: { path: '^src/', pathNot: '^src/($1|shared)/' },
    },
    {
      name: 'clients-use-the-front-door',
      comment:
        'The scripts that run in the web app are not clients of the engine. They share the table with the report.',
      severity: 'error',
      from: {
        path: '^src/(cli/|actor/|server/|index\\.ts|main\\.ts)',
        pathNot: '^src/server/web/(client/|assets\\.ts)',
      },
      to: { path: '^src/emails/', pathNot: '^src/emails/index\\.ts$' },
    },
    {
      name: 'crawlee-in-few-places',
      comment:
        "Crawlers are built in crawlee/ folders. Elsewhere Crawlee's stores are known only by their types.",
      severity: 'error',
      from: { path: '^src/(emails|cli|actor|server)/', pathNot: '^src/emails/engine/crawlee/' },
      to: { path: packages('crawlee', '@crawlee'), ...runtime },
    },
    {
      name: 'rules-are-pure',
      comment: 'What decides an answer touches no crawler, browser, disk or socket.',
      severity: 'error',
      from: { path: PURE },
      to: {
        path: [
          packages('crawlee', '@crawlee', 'playwright[^/]*', 'got[^/]*'),
          '^(node:)?(fs|https?|net|dns)(/|$)',
          '^src/emails/(engine|job|store)/',
        ],
      },
    },
    {
      name: 'emails-load-no-mail-or-sql',
      severity: 'error',
      from: { path: '^src/(emails/|index\\.ts)' },
      to: {
        path: [
          '^src/shared/database/',
          packages('kysely', 'pg', 'libsql', 'imapflow', 'nodemailer', 'mailauth'),
        ],
        reachable: true,
      },
    },
    {
      name: 'queues-only-in-the-cluster',
      severity: 'error',
      from: { pathNot: '^src/emails/cluster/' },
      to: { path: packages('bullmq', 'ioredis') },
    },
    {
      name: 'apify-only-in-the-actor',
      severity: 'error',
      from: { pathNot: '^src/actor/' },
      to: { path: packages('apify', 'apify-client') },
    },
    {
      name: 'heavy-parts-load-on-demand',
      comment: 'The browser level and the cluster are imported only when a run needs them.',
      severity: 'error',
      from: { path: '^src/(emails/|index\\.ts)', pathNot: BROWSER_AND_CLUSTER },
      to: {
        path: [BROWSER_AND_CLUSTER, packages('playwright')],
        dynamic: false,
        ...runtime,
      },
    },
    {
      name: 'no-open-proxy',
      comment: 'Importing these starts a proxy on all interfaces. Use loadPlaywrightCrawler().',
      severity: 'error',
      from: { pathNot: '^src/shared/browser/load-playwright-crawler\\.ts$' },
      to: { path: packages('crawlee', '@crawlee/(playwright|browser|browser-pool)'), ...runtime },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
