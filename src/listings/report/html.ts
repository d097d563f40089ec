import { html } from 'hono/html';
import { scriptJson } from '../../shared/html-text.js';
import { inlineScript } from '../../shared/page/browser-modules.js';
import { type Markup, reportShell } from '../../shared/page/report-shell.js';
import { shownShares } from '../score/shown-shares.js';
import { SIGNAL_NAMES, SIGNALS } from '../signals/signals.js';
import type { RankedListing, Ranking } from '../store/ranking.js';
import { json } from './data-formats.js';
import { STYLE } from './html-style.js';
import type { ShownListing } from './page-script/shown-listing.js';

const HEADINGS = {
  ...{ rank: '#', score: 'Score', title: 'Business', asking_price: 'Price', cash_flow_sde: 'SDE' },
  ...{ revenue: 'Revenue', price_multiple: 'Multiple', debt_service_cover: 'Cover', days_on_market: 'Days' },
};
const AMOUNTS = { price: 'Max price', profit: 'Min profit', revenue: 'Min revenue', score: 'Min score' };
const TICKS = { new: 'New', cut: 'Price cut', active: 'Still listed', shortlisted: 'Shortlist' };

const signalChoices = (): Markup[] =>
  SIGNAL_NAMES.map((name) => {
    const values = Object.keys(SIGNALS[name].grades).filter((value) => value !== 'silent');
    return html`<optgroup label="${SIGNALS[name].title}">
      ${values.map((value) => html`<option value="${name}=${value}">${value}</option>`)}
    </optgroup>`;
  });

const filters = (): Markup =>
  html`<form class="card" autocomplete="off">
    <label class="search"
      >Search <input type="search" name="words" placeholder="Any words of a listing"
    /></label>
    <details>
      <summary>More filters</summary>
      <div class="fields">
        <label
          >Industry
          <select name="industry">
            <option value="">All</option>
          </select></label
        >
        <label
          >State
          <select name="state">
            <option value="">All</option>
          </select></label
        >
        <label
          >Seller says
          <select name="signal">
            <option value="">Anything</option>
            ${signalChoices()}
          </select></label
        >
        ${Object.entries(AMOUNTS).map(
          ([name, title]) =>
            html`<label
              >${title}
              <input
                name="${name}"
                data-amount
                placeholder="${name === 'score' ? '0 to 100' : 'e.g. 500K'}"
              />
            </label>`,
        )}
      </div>
    </details>
    <div class="ticks">
      ${Object.entries(TICKS).map(([name, title]) => html`<label><input type="checkbox" name="${name}" /> ${title}</label>`)}
    </div>
    <p id="mistyped" role="alert" hidden>
      Type an amount such as 500000 or 500K. The marked field is ignored.
    </p>
  </form>`;

const content = (date: string): Markup =>
  html`<main>
    <h1>Businesses for sale</h1>
    <p class="quiet">${date}. Figures and quotes are the sellers' own claims.</p>
    <noscript>This report needs JavaScript.</noscript>
    ${filters()}
    <details class="card" id="plot">
      <summary>Price against earnings</summary>
      <p class="quiet">
        Lower is cheaper, and a larger dot has a higher score. <span class="new">● new</span>
        <span class="cut">● price cut</span> <span class="same">● others</span>
        <span class="gone">● gone</span>
      </p>
      <svg role="img" aria-label="Price against yearly earnings"></svg>
    </details>
    <section class="card">
      <h2 id="summary" aria-live="polite"></h2>
      <p class="quiet">
        Open a score to see how it was reached. Cover is earnings after the buyer's salary, over the loan
        payments.
      </p>
      <table>
        <thead>
          <tr>
            ${Object.entries(HEADINGS).map(
              ([key, heading]) => html`<th class="${key}"><button data-key="${key}">${heading}</button></th>`,
            )}
          </tr>
        </thead>
        <tbody></tbody>
      </table>
      <button id="more">Show more</button>
    </section>
  </main>`;

function shown({ score_breakdown, ...listing }: RankedListing): ShownListing {
  return { ...listing, field_sources: {}, shares: shownShares(listing.score, score_breakdown) };
}

/** One file that loads nothing. */
export async function* htmlReport(ranking: Ranking, limit?: number): AsyncGenerator<string> {
  const date = new Date().toISOString().slice(0, 10);
  const script = inlineScript('listings/report/page-script/main.js');
  const { start, end } = await reportShell({ title: `Businesses for sale, ${date}`, style: STYLE, script });
  yield `${start}${await content(date)}<script type="application/json" id="listings">`;
  yield* json(ranking, limit, (listing) => scriptJson(shown(listing)));
  yield `</script>${end}`;
}
