import { parse } from 'tldts';
import { type Cell, cellTarget } from '../../../shared/table/cell.js';
import { Blocklist } from '../../site/blocklist.js';
import { parseWebsiteCell } from '../../site/website-cell.js';

/** A cell that is a web address and nothing else. */
export interface CellSite {
  url: string;
  host: string;
  /** False for a Maps link, a picture or a profile on a social network. */
  isOwn: boolean;
}

const ADDRESS_SHAPE = /^(?:\S{0,40}\/\/)?[^\s,;|/]*\.[^\s,;|/]+(?:[/?]\S*)?$|^\/url\?\S+$|^https?:\/\/\S+$/i;
const SPELLED_OUT = /^(?:https?:|www\.|\/url\?)/i;
const RESERVED_ENDING = /\.(?:test|example|invalid|localhost)$/;
const MAPS =
  /^(?:maps\.(?:google|apple|app\.goo)\.|(?:google\.[a-z.]+|goo\.gl|bing\.com)\/(?:maps|search|local)|search\.google\.|g\.page|openstreetmap\.org\/.)/;
const PICTURE =
  /\.(?:jpe?g|png|gif|webp|svg|avif|ico)(?:\?|$)|^[^/]*\b(?:googleusercontent|ggpht|googleapis)\.com/i;
const LONGEST_ADDRESS = 4000;
const networks = new Blocklist([]);

/** Stricter than the crawl's reading of a cell, since "St.Mary" or "4.5" must not mark a column. */
export function siteIn(cell: Cell | undefined): CellSite | undefined {
  const text = cellTarget(cell).trim();
  if (text.length > LONGEST_ADDRESS || !ADDRESS_SHAPE.test(text)) return undefined;
  const site = parseWebsiteCell(text);
  if (typeof site === 'string') return undefined;
  const { hostname } = new URL(site.url);
  const { isIcann, isIp } = parse(hostname);
  if (!isIcann && !isIp && !SPELLED_OUT.test(text) && !RESERVED_ENDING.test(hostname)) return undefined;
  const isOwn = !MAPS.test(site.key) && !PICTURE.test(site.key) && !networks.has(hostname);
  return { url: site.url, host: hostname.replace(/^www\./, ''), isOwn };
}

/** True for an empty cell and for "N/A" and the like. */
export function isPlaceholder(cell: Cell | undefined): boolean {
  return parseWebsiteCell(cellTarget(cell)) === 'empty';
}
