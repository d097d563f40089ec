import { printable } from '../shared/log.js';
import { type PageReading, readPage } from './page/read-page.js';
import { openSavedPage } from './import/saved-page.js';
import { assess } from './score/assess.js';
import { shownShares } from './score/shown-shares.js';
import type { Weights } from './score/weights.js';
import type { Surroundings } from './scrape/session.js';
import { marketplaceUrl } from './sources/addresses.js';

async function readLivePage(address: string, surroundings: Surroundings): Promise<PageReading> {
  const url = marketplaceUrl(address).href;
  const { withFolder, withSession } = await import('./scrape/session.js');
  const { status, reading, failure } = await withFolder(surroundings.options, (folder) =>
    withSession(folder, [url], surroundings, ({ visitor }) => visitor.look(url)),
  );
  if (reading?.kind === 'bot_challenge') return reading;
  if (status === 404 || status === 410) return { kind: 'removed', listing_urls: [] };
  if (reading && status < 400) return reading;
  throw new Error(
    `${url} could not be read (${status >= 400 ? `HTTP ${status}` : failure}). Open it in your own browser, save it, and inspect the file.`,
  );
}

export async function readTarget(target: string, surroundings: Surroundings): Promise<PageReading> {
  if (/^([a-z]+:\/\/|(www\.)?biz\w+\.com\/)/i.test(target)) return readLivePage(target, surroundings);
  const { html, url } = await openSavedPage(target, surroundings.options.url);
  return readPage(html, url);
}

/** A page as one flat object. A listing comes with its signals and score. */
export function inspection(reading: PageReading, weights: Weights): object {
  if (reading.kind !== 'detail') return reading;
  return {
    kind: reading.kind,
    ...reading.listing,
    ...assess(reading.listing, weights, new Date().getUTCFullYear()),
  };
}

/** The same for people: each value beside where it came from. */
export function describeReading(reading: PageReading, weights: Weights): string {
  const row = (name: string, text: string): string => printable(`${name.padEnd(24)}${text}`);
  const lines = [row('kind', reading.kind)];
  if (reading.kind === 'detail') {
    const { field_sources, ...fields } = reading.listing;
    const sources: Record<string, string | undefined> = field_sources;
    for (const [name, value] of Object.entries(fields)) {
      const text =
        typeof value === 'string' && name === 'description_text' && value.length > 80
          ? `${value.slice(0, 79)}…`
          : (value ?? '-');
      lines.push(row(name, `${text}${sources[name] ? `  (${sources[name]})` : ''}`));
    }
    const { score, score_breakdown, signals } = assess(reading.listing, weights, new Date().getUTCFullYear());
    const quotes = new Map(
      Object.entries(signals).map(([name, finding]) => [name, finding && `: "${finding.quote}"`]),
    );
    lines.push('', row('score', `${score} of 100`));
    for (const { factor, title, points, possible, note } of shownShares(score, score_breakdown)) {
      lines.push(
        row(
          title,
          `${points.toFixed(1).padStart(4)} of ${String(possible).padEnd(4)} ${note}${quotes.get(factor) ?? ''}`,
        ),
      );
    }
  } else if (reading.kind === 'search') {
    lines.push(
      row('listings', `${reading.listing_urls.length} of ${reading.total ?? 'an unstated total'}`),
      ...reading.listing_urls.map(printable),
    );
  }
  return `${lines.join('\n')}\n`;
}
