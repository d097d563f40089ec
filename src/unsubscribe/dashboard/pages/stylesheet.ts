export const STYLESHEET = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f5f6f8, #14171c); --card: light-dark(#fff, #1d2128); --line: light-dark(#dfe3e8, #333a45);
  --ink: light-dark(#1a202b, #e7eaef); --note: light-dark(#5a6575, #9ba6b5); --accent: light-dark(#1f55c4, #8ab0ff);
  --red: light-dark(#b92323, #ff8f87); --amber: light-dark(#8f5400, #f0b556); --green: light-dark(#146c3a, #6bd197);
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
a { color: var(--accent); text-decoration: none; }
a:hover { text-decoration: underline; }
h1 { margin: 0; font-size: 24px; }
h2 { margin: 0; font-size: 17px; overflow: hidden; }
code { font-size: 13px; }
.note { color: var(--note); }
.error { color: var(--red); font-weight: 600; }

header { display: flex; flex-wrap: wrap; align-items: center; gap: 0 32px; min-height: 52px;
  padding: 0 max(16px, 50% - 524px); background: var(--card); border-bottom: 1px solid var(--line); }
header span { color: var(--note); font-weight: 400; }
header form { display: flex; align-items: center; gap: 12px; margin-left: auto; }
nav { display: flex; gap: 24px; }
nav a { padding: 14px 0 12px; color: var(--note); border-bottom: 2px solid transparent; }
nav a[aria-current=page] { color: var(--ink); border-color: var(--accent); font-weight: 600; }
main { max-width: 1080px; margin: auto; padding: 28px 16px; }
h1 + .note { margin-top: 4px; }

.card { margin: 16px 0; padding: 16px 20px; background: var(--card); border: 1px solid var(--line); border-radius: 10px; }
.heading { display: flex; align-items: center; gap: 12px; }
.heading > :first-child { flex: 1; min-width: 0; }
.heading p { margin: 0; }
button, input { font: inherit; padding: 7px 14px; border: 1px solid var(--line); border-radius: 7px; }
input { display: block; width: 100%; margin-top: 4px; background: var(--card); color: inherit; border-color: var(--note); }
button { background: var(--accent); border-color: transparent; color: var(--card); cursor: pointer; white-space: nowrap; }
button.quiet { background: var(--card); border-color: var(--line); color: var(--ink); }
button.plain { padding: 7px 0; background: none; color: var(--accent); }
.login { display: grid; gap: 14px; max-width: 380px; margin: 8vh auto; padding: 28px; }
.login p { margin: 0; }
.entry { display: flex; align-items: end; gap: 12px; }
.entry label { flex: 1; }
.entries { padding: 0 20px; list-style: none; }
.entries li { padding: 10px 0; }
.entries li + li { border-top: 1px solid var(--line); }
.removed s { color: var(--note); }
.removed button { padding: 7px 10px; }
button[aria-disabled=true] { opacity: 0.5; cursor: progress; }
.notice { padding: 10px 16px; border-radius: 7px; background: color-mix(in srgb, var(--accent) 10%, transparent); }
p a { text-decoration: underline; }
.search, .bulk { display: flex; align-items: center; gap: 8px; margin: 16px 0; }
.search input { max-width: 340px; margin: 0; }
.bulk { flex-wrap: wrap; }
.bulk a { margin-right: auto; }
.choice { display: flex; align-items: center; gap: 12px; cursor: pointer; }
.choice input { flex: none; width: 18px; height: 18px; margin: 0; }
.subject { display: block; max-height: 3em; overflow: hidden; }
.actions form { display: flex; gap: 8px; }
.states { line-height: 1.9; }
.settling { animation: settle 0.8s step-end; }
@keyframes settle { from { pointer-events: none; } }

.still_mailing, .late { --tone: var(--red); }
.failed { --tone: var(--amber); }
.success, .left { --tone: var(--green); }
.pending { --tone: var(--accent); }
.unconfirmed, .kept, .early { --tone: var(--note); }
.badge { padding: 2px 10px; border-radius: 99px; font-size: 13px; font-weight: 600; white-space: nowrap;
  color: var(--tone); background: color-mix(in srgb, var(--tone) 12%, transparent); }
.tiles { display: grid; grid-template-columns: repeat(5, 1fr); gap: 12px; }
.tile { margin: 0; padding: 12px 20px; color: var(--note); }
.tile b { display: block; font-size: 28px; line-height: 1.2; color: var(--tone); }
.tile[aria-current=true] { outline: 2px solid var(--tone); }

table.card { width: 100%; padding: 0; border-spacing: 0; }
th, td { padding: 10px 20px; text-align: left; }
thead th { color: var(--note); font-size: 13px; font-weight: 600; white-space: nowrap; }
tbody th, td { border-top: 1px solid var(--line); }
tbody th { width: 34%; font-weight: 600; }
tbody th bdi { display: block; max-height: 3em; overflow: hidden; color: var(--note); font-size: 13px; font-weight: 400; }
td[data-label] { white-space: nowrap; }
.pager { display: flex; justify-content: center; gap: 20px; }

.chart { display: block; width: 100%; height: 96px; border-bottom: 1px solid var(--line); }
.trend .chart { width: 150px; height: 28px; }
.chart rect { fill: var(--tone); }
.chart path { stroke: var(--tone); stroke-width: 2; stroke-dasharray: 4 3; vector-effect: non-scaling-stroke; }
figure { margin: 16px 0; font-size: 13px; }
figcaption { display: flex; justify-content: space-between; }
.legend { display: flex; justify-content: center; gap: 16px; margin: 0; }
.legend span::before { content: ''; display: inline-block; width: 9px; height: 9px; margin-right: 6px; background: var(--tone); }
.attempts { margin: 16px 0 0; padding: 0; list-style: none; }
.attempts li { padding: 10px 0; border-top: 1px solid var(--line); }
.attempts p { margin: 2px 0; overflow: hidden; }

@media (max-width: 860px) {
  header { padding-top: 8px; }
  header form span, thead { display: none; }
  nav { order: 1; width: 100%; gap: 20px; white-space: nowrap; }
  .tiles { grid-template-columns: 1fr 1fr; gap: 8px; }
  .tile { display: flex; align-items: baseline; gap: 8px; padding: 8px 12px; font-size: 14px; white-space: nowrap; }
  .tile b { font-size: 20px; }
  .tile:first-child { grid-column: span 2; }
  .bulk:has([formaction]) a { width: 100%; }
  .actions { margin-left: auto; }
  .actions:empty { display: none; }
  div.heading { flex-wrap: wrap; justify-content: space-between; }
  div.heading > :first-child { flex-basis: 100%; }
  table, tbody { display: block; }
  tbody tr { display: flex; flex-wrap: wrap; gap: 6px 20px; padding: 12px 16px; }
  tbody tr + tr { border-top: 1px solid var(--line); }
  tbody th, td { padding: 0; border: 0; }
  tbody th, .why, .states, .trend .chart, .trend:has(svg) { width: 100%; }
  .trend:not(:has(svg)) { display: none; }
  td[data-label]::before { content: attr(data-label); display: block; color: var(--note); font-size: 12px; }
}
`;
