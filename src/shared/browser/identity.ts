import type { Page } from 'playwright';

const PLATFORMS: Partial<Record<NodeJS.Platform, string>> = { win32: 'Windows', darwin: 'macOS' };

interface Brand {
  brand: string;
  version: string;
}

interface Identity {
  userAgent: string;
  acceptLanguage?: string;
  userAgentMetadata: {
    brands?: Brand[];
    fullVersionList?: Brand[];
    platform: string;
    platformVersion: string;
    architecture: string;
    model: string;
    mobile: boolean;
  };
}

/** The brands that a Chromium of this version names with a window. The first is made up, by its own rule. */
function brandsOf(version: string): Brand[] {
  const major = Number.parseInt(version);
  const sign = (offset: number): string => ' (:-./);=?_'.charAt((major + offset) % 11);
  const madeUp = { brand: `Not${sign(0)}A${sign(1)}Brand`, version: `${[8, 99, 24][major % 3]}.0.0.0` };
  const brands = [madeUp, { brand: 'Chromium', version }];
  return major % 2 === 0 ? brands : brands.reverse();
}

/** The browser's own account of itself, less the word "Headless". What is left out here stays as it is. */
function identityOf({ product, userAgent }: { product: string; userAgent: string }): Identity {
  const [name, version = ''] = product.split('/');
  const fullVersionList = brandsOf(version);
  const brands = fullVersionList.map((each) => ({ ...each, version: each.version.replace(/\..*/, '') }));
  // The headless shell alone names itself among its brands, and sends no language.
  const isShell = name === 'HeadlessChrome';
  return {
    userAgent: userAgent.replace(/HeadlessChrome\/(\d+)\S*/, 'Chrome/$1.0.0.0'),
    ...(isShell && { acceptLanguage: 'en-US,en' }),
    userAgentMetadata: {
      ...(isShell && { brands, fullVersionList }),
      platform: PLATFORMS[process.platform] ?? 'Linux',
      platformVersion: '',
      architecture: process.arch.startsWith('arm') ? 'arm' : 'x86',
      model: '',
      mobile: false,
    },
  };
}

/**
 * Makes a page present the browser as it is, but for having no window. Playwright's
 * `userAgent` option cannot: the version is known only after the launch, and the brands would stay.
 */
export async function presentAsItself(page: Page): Promise<Page> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send(
    'Emulation.setUserAgentOverride',
    identityOf(await devtools.send('Browser.getVersion')),
  );
  return page;
}
