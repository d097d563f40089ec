import { createHash } from 'node:crypto';
import { scriptJson } from '../../shared/html-text.js';
import type { Ranking } from '../store/ranking.js';
import { json } from './data-formats.js';
import { STYLE } from './html-style.js';
import { create, money, statusOf } from './page-script/elements.js';
import { passes } from './page-script/filters.js';
import { drawPlot } from './page-script/plot.js';
import { explain, listingRow } from './page-script/rows.js';
import { start } from './page-script/start.js';

/** The page's script is these functions' own source, so it is type-checked like the rest. */
const SCRIPT = `${[create, money, statusOf, passes, drawPlot, explain, listingRow, start].join('\n')}\nstart();`;

const hash = (source: string): string => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
const sortable = (key: string, heading: string): string =>
  `<th${key === 'title' ? ' class="words"' : ''}><button data-key="${key}">${heading}</button></th>`;

const HEADINGS = {
  rank: '#',
  score: 'Score',
  title: 'Business',
  asking_price: 'Price',
  cash_flow_sde: 'SDE',
  revenue: 'Revenue',
  price_multiple: 'Multiple',
  debt_service_cover: 'Cover',
};

function top(date: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${hash(STYLE)}; script-src ${hash(SCRIPT)}">
<title>Businesses for sale, ${date}</title>
<style>${STYLE}</style>
<h1>Businesses for sale</h1>
<p class="soft">${date}. Figures and quotes are the sellers' own claims.</p>
<noscript>This report needs JavaScript.</noscript>
<form>
  <label>Search <input type="search" name="words" placeholder="Title, industry or city"></label>
  <label>State <select name="state"><option value="">All</option></select></label>
  <label>Min score <input type="number" name="score" min="0" max="100"></label>
  <label>Max price <input type="number" name="price" min="0"></label>
  <label>Min SDE <input type="number" name="sde" min="0"></label>
  <label class="tick"><input type="checkbox" name="new"> New</label>
  <label class="tick"><input type="checkbox" name="cut"> Price cut</label>
  <label class="tick"><input type="checkbox" name="active"> Still listed</label>
</form>
<section>
  <h2>Price against earnings</h2>
  <p class="soft">Lower is cheaper, and a larger dot has a higher score. <span class="new">● new</span>
    <span class="cut">● price cut</span> <span class="same">● others</span> <span class="gone">● gone</span></p>
  <div class="scroll"><svg viewBox="0 0 1100 360" role="img" aria-label="Asking price against yearly earnings"></svg></div>
</section>
<section>
  <h2 id="summary" aria-live="polite"></h2>
  <p class="soft">Open a score to see how it was reached. Cover is earnings after the buyer's salary, over the loan payments.</p>
  <div class="scroll"><table>
    <thead><tr>${Object.entries(HEADINGS)
      .map(([key, heading]) => sortable(key, heading))
      .join('')}</tr></thead>
    <tbody></tbody>
  </table></div>
  <button id="more">Show more</button>
</section>
<script type="application/json" id="listings">`;
}

/** One file that loads nothing. */
export async function* html(ranking: Ranking, limit?: number): AsyncGenerator<string> {
  yield top(new Date().toISOString().slice(0, 10));
  yield* json(ranking, limit, (listing) =>
    scriptJson({ ...listing, description_text: undefined, field_sources: undefined }),
  );
  yield `</script>\n<script>${SCRIPT}</script>\n</html>\n`;
}
