import { isUnderAny } from './blocklist.js';

/** Hosts that cannot put an address on a page: analytics, advertising, players, and Chromium's own services. */
const UNWANTED = new Set(
  `google-analytics.com analytics.google.com googletagmanager.com googletagservices.com googlesyndication.com
  googleadservices.com doubleclick.net facebook.net fbcdn.net hotjar.com clarity.ms bat.bing.com licdn.com
  ads-twitter.com segment.io mixpanel.com amplitude.com fullstory.com mouseflow.com crazyegg.com luckyorange.com
  nr-data.net newrelic.com sentry.io sentry-cdn.com cloudflareinsights.com hs-analytics.net mc.yandex.ru
  hm.baidu.com scorecardresearch.com quantserve.com criteo.com criteo.net taboola.com outbrain.com adnxs.com
  amazon-adsystem.com adroll.com addthis.com sharethis.com stats.wp.com pixel.wp.com frog.wix.com
  fonts.googleapis.com fonts.gstatic.com typekit.net youtube-nocookie.com ytimg.com player.vimeo.com vimeocdn.com
  accounts.google.com clients.google.com clients2.google.com update.googleapis.com content-autofill.googleapis.com
  optimizationguide-pa.googleapis.com safebrowsing.googleapis.com mtalk.google.com gvt1.com`.split(/\s+/),
);

export function isUnwanted(hostname: string): boolean {
  return isUnderAny(hostname, UNWANTED);
}
