/** For each network: its hosts, and the paths that are a profile. Share buttons, posts and videos match none. */
const NETWORKS: [host: RegExp, home: string, profile: RegExp][] = [
  [
    /^(?:facebook|fb)\.com$/,
    'www.facebook.com',
    /^\/(?:profile\.php\?id=\d+|(?:pages|people)\/(?:[^/?]+\/){1,3}\d+|p\/[^/?]+|(?![^/?]*\.php)[\w.%-]{3,}(?=\/?(?:about\/?)?(?:\?|$)))/,
  ],
  [/^instagram\.com$/, 'www.instagram.com', /^\/[\w.]{2,30}(?=\/?(?:profilecard\/?)?(?:\?|$))/],
  [/^(?:twitter|x)\.com$/, 'x.com', /^\/\w{2,15}(?=\/?(?:\?|$))/],
  [/^linkedin\.com$/, 'www.linkedin.com', /^\/(?:company|in|school|showcase)\/[^/?]+/],
  [
    /^youtube\.com$/,
    'www.youtube.com',
    /^\/(?:(?:@|(?:channel|c|user)\/)[^/?]+|(?!playlist|results|embed|feed|redirect|shorts)\w{4,}$)/,
  ],
  [/^tiktok\.com$/, 'www.tiktok.com', /^\/@[\w.]+(?=\/?(?:\?|$))/],
  [/^pinterest\.(?:com?\.)?[a-z]+$/, 'www.pinterest.com', /^\/\w{3,30}(?=\/?(?:\?|$))/],
  [/^threads\.(?:net|com)$/, 'www.threads.com', /^\/@[\w.]+(?=\/?(?:\?|$))/],
  [/^bsky\.app$/, 'bsky.app', /^\/profile\/[^/?]+(?=\/?(?:\?|$))/],
  [/^xing\.com$/, 'www.xing.com', /^\/(?:pages|companies|profile)\/[^/?]+/],
  [/^vk\.com$/, 'vk.com', /^\/(?![^/?]*\.php)[\w.]{3,}(?=\/?(?:\?|$))/],
  [/^t\.me$/, 't.me', /^\/\w{5,32}(?=\/?(?:\?|$))/],
  [/^wa\.me$/, 'wa.me', /^\/\d{7,15}/],
];

const NETWORK_LINK =
  /^\s*(?:https?:)?\/\/(?:[\w-]+\.)?((?:facebook|fb|instagram|twitter|x|linkedin|youtube|tiktok|pinterest|threads|bsky|xing|vk|t|wa)\.[a-z.]{2,6})(\/[^\s"<>#]{1,300})/i;
/** Other ways to a profile, by an app, a follow button, an old host or one of its tabs, and the plain link for each. */
const DETOURS: [detour: RegExp, plain: string][] = [
  [
    /^(?:https?:\/\/(?:api|web)\.whatsapp\.com\/|whatsapp:\/\/)send\/?\?(?:[^#]{0,300}&)?phone=(?:\+|%2B)?(\d{7,15})/i,
    '//wa.me/',
  ],
  [
    /^(?:https?:\/\/(?:www\.)?instagr(?:am\.com\/(?:_u|stories(?!\/highlights))|\.am)\/|instagram:\/\/user\?username=)([\w.]+)/i,
    '//instagram.com/',
  ],
  [/^https?:\/\/(?:www\.)?instagram\.com\/([\w.]+)\/(?:reels|tagged)\/?(?:\?|$)/i, '//instagram.com/'],
  [
    /^https?:\/\/(?:www\.)?(?:twitter|x)\.com\/(?:#!\/|intent\/(?:follow|user)\?(?:[^#]{0,300}&)?screen_name=)(\w+)/i,
    '//x.com/',
  ],
  [
    /^https?:\/\/(?:[\w-]+\.)?facebook\.com\/(?:pg\/([\w.%-]+)|([\w.%-]+)\/(?:reviews|menu|services|photos)\/?(?:\?|$))/i,
    '//facebook.com/',
  ],
  [/^(?:https?:\/\/(?:telegram\.me|t\.me\/s)\/|tg:\/\/resolve\?domain=)(\w+)\/?(?:[?&]|$)/i, '//t.me/'],
];
/** The networks' own pages, and the accounts that site builders leave in their templates. */
const NOT_THE_BUSINESS = new RegExp(
  '[/@](?:share|sharer|intent|home|login|signup|search|explore|hashtag|privacy|polic(?:y|ies)|legal|terms|tos|help|' +
    'about|settings|plugins|dialog|watch|groups|events|pages|business|ads|accounts|facebook|instagram|twitter|' +
    'linkedin|youtube|wix(?:com|-com|studio)?|squarespace|shopify|weebly|wordpress(?:dotcom|com)?|godaddy|jimdo|' +
    'webflow|elementor|envato|themeforest|[\\w.-]*themes?|artbees(?:_design)?|qodeinteractive|colorlib|bootstrapmade|' +
    'html5up|htmlcodex|templatemo|nicepage|mobirise|hostinger|user(?:name)?|your[-_]?(?:page|name|username|profile|company|handle))$',
  'i',
);

/** The start that all profiles on one network share. */
export const networkOf = (profile: string): string =>
  profile.slice(0, profile.indexOf('/', 'https://'.length) + 1);

function plainLink(href: string): string {
  for (const [detour, plain] of DETOURS) {
    const handle = detour.exec(href)?.slice(1).join('');
    if (handle) return plain + handle;
  }
  return href;
}

/** The profile that a link leads to, in one spelling, or undefined. */
export function socialProfile(href: string): string | undefined {
  if (!href.includes('//')) return undefined;
  const [, host, path] = NETWORK_LINK.exec(plainLink(href.trim())) ?? [];
  if (!host || !path) return undefined;
  const [, home, pattern] = NETWORKS.find(([hosts]) => hosts.test(host.toLowerCase())) ?? [];
  const profile = pattern?.exec(
    /^(?:x\.com|wa\.me)$/.test(home ?? '') ? path.replace(/[@+]/, '') : path,
  )?.[0];
  return profile && !NOT_THE_BUSINESS.test(profile) ? `https://${home}${profile}` : undefined;
}
