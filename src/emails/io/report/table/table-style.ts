/** The table, a row's evidence, and the tiles that filter it. */
export const TABLE_STYLE = `
.found, .high { --tone: var(--good); }
.not_found, .medium, .reason { --tone: var(--warn); }
.website_error, .low { --tone: var(--bad); }
.status { white-space: nowrap; }
.status::before { content: ''; display: inline-block; width: 8px; height: 8px; margin-right: 7px; border-radius: 50%;
  background: var(--tone, var(--plain)); }
.badge { padding: 1px 8px; border-radius: 10px; color: var(--tone, var(--quiet)); font-size: 12px; font-weight: 600;
  background: color-mix(in srgb, var(--tone, var(--plain)) 11%, var(--card)); white-space: nowrap; }
.warning { color: var(--warn); font-size: 12.5px; }

.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)); gap: 12px; }
.tile { padding: 12px 16px; color: var(--quiet); font-weight: 400; text-align: left; }
.tile b { display: block; color: var(--ink); font-size: 24px; letter-spacing: -0.02em; }

.results:focus-visible { outline-offset: -2px; }
.filters { display: flex; flex-wrap: wrap; gap: 8px; padding: 14px 16px; }
.filters input { flex: 1 1 260px; }
.filters select { width: 170px; text-overflow: ellipsis; }
.results table { width: 100%; border-collapse: collapse; table-layout: fixed; }
.results th, .results td { padding: 10px; border-top: 1px solid var(--line); text-align: left; overflow: hidden; }
.results th { padding-block: 8px; background: var(--well); color: var(--quiet); font-size: 12.5px; }
.results th:first-child, .summary td:first-child { width: 78px; padding-left: 16px; }
.results th:nth-child(2) { width: 22%; }
.results th:nth-child(4) { width: 18%; }
.results th:nth-child(5) { width: 142px; }
.results th:last-child { width: 56px; }
.results td div, q { unicode-bidi: isolate; }
.summary { cursor: pointer; }
.summary:hover, .summary:has([aria-expanded=true]), .details { background: color-mix(in srgb, var(--well) 60%, var(--card)); }
.summary a { color: inherit; text-decoration: none; }
.summary a:hover { text-decoration: underline; }
.summary .name + div { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.name { font-weight: 600; }
.toggle { width: 36px; padding: 0; border-color: transparent; background: none; }
.toggle::after { content: ''; display: block; width: 8px; height: 8px; margin: -3px auto 0; border: solid var(--quiet);
  border-width: 0 2px 2px 0; rotate: 45deg; }
.toggle[aria-expanded=true]::after { margin-top: 4px; rotate: 225deg; }
.results .details td { padding: 4px 16px 18px 88px; border: 0; }
.nothing { display: grid; justify-items: center; gap: 12px; padding: 40px 16px; border-top: 1px solid var(--line); }
.pager { position: sticky; bottom: 0; display: flex; align-items: center; gap: 8px; padding: 10px 16px;
  border-top: 1px solid var(--line); border-radius: 0 0 12px 12px; background: var(--card); }
.pager:has(button[hidden]) { position: static; }
.pager span { margin-right: auto; }
html { scroll-padding-bottom: 130px; }

.evidence { display: grid; grid-template-columns: 3fr 2fr; gap: 12px 28px; align-items: start; }
.evidence > div, .evidence ul { display: grid; gap: 8px; margin: 0; padding: 0; }
.caption, .evidence dt { color: var(--quiet); font-size: 12.5px; font-weight: 600; }
.finding { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: start; gap: 8px 12px;
  padding: 10px 14px; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.finding > div:first-child { flex: 1 1 220px; }
.finding-name, .finding-actions { display: flex; flex-wrap: wrap; align-items: center; gap: 2px 8px; }
.finding-actions button { min-height: 30px; padding: 2px 10px; font-size: 13px; }
.finding q { display: block; margin: 6px 0; padding-left: 10px; border-left: 2px solid var(--edge); }
.evidence dl { display: grid; grid-template-columns: max-content 1fr; gap: 6px 16px; align-items: baseline; margin: 0; }
.evidence dd { grid-column: 2; margin: 0; }

@media (max-width: 1000px) {
  .tiles { gap: 8px; }
  .tile { padding: 8px 12px; font-size: 13px; }
  .tile b { font-size: 19px; line-height: 1.3; }
  .filters input { flex-basis: 100%; }
  .filters select { flex: 1 1 130px; width: 130px; }
  .results thead, .summary td:first-child, .summary td:empty { display: none; }
  .results table, .results tbody, .details, .results .details td { display: block; }
  .summary { display: grid; grid-template-columns: minmax(0, 1fr) 36px; gap: 4px; padding: 12px 10px 12px 16px; border-top: 1px solid var(--line); }
  .results .summary td { grid-column: 1; padding: 0; border: 0; }
  .results .summary td:last-child { grid-area: 1 / 2; overflow: visible; }
  .results .details td { padding: 0 16px 16px; }
  .evidence { grid-template-columns: 1fr; }
}
`;
