import type { Engine } from './engine/engine.js';
import type { SearchRequest } from './engine/open-search.js';
import { type ResultFields, resultFields } from './io/output/result-fields.js';
import { MailCheck } from './mail/mail-check.js';
import type { SearchOptions } from './options.js';
import { type Answer, unvisited } from './result/answer.js';
import type { Business } from './result/business.js';
import { answerOf } from './result/record-answer.js';
import { awaitsBrowser, type SiteRecord } from './result/site-record.js';
import { isSite, siteOrAnswer } from './site/cell-answer.js';
import type { Site } from './site/website-cell.js';
import type { SiteMemory } from './store/site-memory.js';
import { suppressedAnswer } from './suppression/suppressed-answer.js';
import type { Suppression } from './suppression/suppression.js';

export interface LookUpRequest extends Pick<SearchRequest, 'signal' | 'trace'> {
  engine: Engine;
  memory?: SiteMemory | undefined;
  /** The engine's own by default. */
  options?: SearchOptions;
  /** What is known of the business, to choose among its site's addresses. */
  business?: Business;
  /** What must not appear. A site that is on it is not asked. */
  suppression?: Suppression;
}

async function recordOf(site: Site, options: SearchOptions, request: LookUpRequest): Promise<SiteRecord> {
  const { engine, memory, signal, trace } = request;
  const from = await memory?.recall(site, { options, gate: engine.gate });
  if (from && !(options.browser && awaitsBrowser(from))) return from;
  const record = await engine.search(site, { options, from, signal, trace, priority: 'high' });
  await memory?.remember(record);
  return record;
}

/** The answer of a search that is over, so that a site that still waits for a browser has found none. */
export function finalAnswer(record: SiteRecord, options: SearchOptions, business?: Business): Answer {
  return answerOf(record, options.browser ? 'unavailable' : 'off', business);
}

/** The result for one website cell. It goes ahead of the lists that the engine is searching. */
export async function lookUp(website: string, request: LookUpRequest): Promise<ResultFields> {
  const { engine, options = engine.options, business, suppression, signal } = request;
  signal?.throwIfAborted();
  const site = suppression?.coversWebsite(website)
    ? unvisited('skipped', 'suppressed')
    : siteOrAnswer(website, engine.gate);
  if (!isSite(site)) return resultFields(site, options);
  const answer = finalAnswer(await recordOf(site, options, request), options, business);
  const mailCheck = options.verifyMx ? new MailCheck(engine.options.dnsServer) : undefined;
  const checked = (await mailCheck?.apply(answer)) ?? answer;
  return resultFields(
    suppression?.isEmpty === false ? suppressedAnswer(checked, website, suppression) : checked,
    options,
  );
}
