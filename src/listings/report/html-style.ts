const WIDE = `
main { margin: 0 auto; padding: 28px 16px; max-width: 1200px; }
.card { margin-top: 14px; padding: 16px; }
summary { font-weight: 600; cursor: pointer; } #plot summary { font-size: 16px; }
form { display: grid; gap: 12px; }
label { display: grid; gap: 2px; min-width: 0; font-size: 13px; color: var(--quiet); }
label input, label select { color: var(--ink); font-size: 14px; }
.fields { display: grid; grid-template-columns: repeat(auto-fit, minmax(130px, 1fr)); gap: 10px 12px; margin-top: 8px; }
.fields input, .fields select { width: 100%; height: 36px; }
.ticks { display: flex; flex-wrap: wrap; gap: 6px 18px; }
.ticks label { display: flex; gap: 4px; align-items: center; min-height: 24px; color: var(--ink); font-size: 14px; }
#mistyped { color: var(--bad); } input[aria-invalid=true] { outline: 2px solid var(--bad); }
svg { width: 100%; display: block; margin-top: 8px; } svg text { fill: var(--quiet); font-size: 12px; }
svg line { stroke: var(--line); } svg line.multiple { stroke: var(--quiet); stroke-dasharray: 4 4; }
circle { fill: currentColor; fill-opacity: .7; stroke: var(--card); cursor: pointer; }
.same, .shortlisted { color: var(--accent); } .new { color: var(--good); } .cut { color: var(--warn); }
.gone, .rejected { color: var(--quiet); } #plot span { white-space: nowrap; }
table { width: 100%; margin-top: 8px; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 10px 8px; text-align: right; vertical-align: baseline; white-space: nowrap; }
tbody > tr { border-top: 1px solid var(--line); }
th button { min-height: 24px; padding: 0; border: 0; color: var(--quiet); font-size: 13px; }
th[aria-sort] button { color: var(--ink); }
th[aria-sort=ascending] button::after { content: ' ↑'; } th[aria-sort=descending] button::after { content: ' ↓'; }
.title, .why td { text-align: left; white-space: normal; } td.title > a { font-weight: 600; }
button.score { min-width: 72px; min-height: 30px; padding: 2px 8px; }
button.score::after { content: ' ▸'; color: var(--quiet); } button.score[aria-expanded=true]::after { content: ' ▾'; }
.mark { display: inline-block; margin-left: 8px; padding: 0 7px; border: 1px solid; border-radius: 10px; font-size: 12px; font-weight: 600; }
.note { margin-top: 4px; padding-left: 8px; border-left: 3px solid var(--accent); white-space: pre-line; }
.why { background: var(--well); } .why td { padding: 14px; } .why p, .why details { margin-top: 10px; }
.why details p { max-width: 80ch; white-space: pre-line; }
.share { display: grid; grid-template-columns: 150px 84px 100px 1fr; gap: 0 12px; padding: 2px 0; align-items: baseline; }
.share meter { width: 100%; } .share .points { text-align: right; white-space: nowrap; }
.share q { margin-left: 8px; color: var(--quiet); font-style: italic; }
#more { margin-top: 12px; }
`;

/** Each row becomes a card, and the column heads become the sort buttons. */
const NARROW = `
main { padding: 16px 10px; } .card { padding: 12px; } label input, label select { font-size: 16px; }
table, thead, tbody, .why, .why td { display: block; }
thead tr { display: flex; flex-wrap: wrap; gap: 0 12px; align-items: baseline; padding-bottom: 6px; }
thead tr::before { content: 'Sort by'; font-size: 13px; } th { padding: 3px 0; }
.listing { display: grid; grid-template-columns: repeat(3, 1fr); gap: 6px 8px; padding: 12px 0; }
.listing td { padding: 0; text-align: left; }
.listing .rank { display: none; } .listing .title { grid-area: 1 / 1 / 2 / 3; } .listing .verdict { grid-area: 1 / 3; }
td[data-label] { font-weight: 600; }
td[data-label]::before { content: attr(data-label); display: block; color: var(--quiet); font-size: 12px; font-weight: 400; }
.why td { padding: 10px; } .share { grid-template-columns: 1fr 78px 56px; gap: 0 8px; padding: 5px 0; }
.share > :first-child { font-weight: 600; } .share > :last-child { grid-column: 1 / -1; }
`;

export const STYLE = `${WIDE}@media (max-width: 820px) {${NARROW}}`;
