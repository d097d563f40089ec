import robotsParser from 'robots-parser';

const USER_AGENT = 'leadsieve';

// The package's types describe an ES module, but it is CommonJS: the default import is the function itself.
const parseRobots = robotsParser as unknown as typeof robotsParser.default;

export function robotsAllow(robotsText: string, url: string): boolean {
  return parseRobots(new URL('/robots.txt', url).href, robotsText).isAllowed(url, USER_AGENT) !== false;
}
