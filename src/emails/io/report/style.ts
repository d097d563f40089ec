export const STYLE = `
:root { color-scheme: light dark; --page: #f5f6f8; --card: #fff; --ink: #1b2430; --quiet: #5c6877; --line: #e1e5ea;
  --link: #1a5fb4; --good: #1a7f55; --warn: #a86400; --bad: #c2372f; --plain: #8794a5; }
@media (prefers-color-scheme: dark) {
  :root { --page: #12161c; --card: #1b212a; --ink: #e5e9ef; --quiet: #9aa6b5; --line: #2d3642;
    --link: #82b4f5; --good: #4cc38f; --warn: #e3a744; --bad: #f07f77; --plain: #6d7a8b; }
}
* { box-sizing: border-box; }
body { max-width: 1280px; margin: 0 auto; padding: 28px 24px; background: var(--page); color: var(--ink);
  font: 14px/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 26px; }
h2 { margin: 0 0 10px; font-size: 15px; }
p { margin: 2px 0; }
a { color: var(--link); text-decoration: none; }
a:hover { text-decoration: underline; }
button, input, select { font: inherit; color: inherit; }
button:enabled { cursor: pointer; }
code, .quiet { color: var(--quiet); font-size: 12.5px; }
section, .tile { background: var(--card); border: 1px solid var(--line); border-radius: 8px; }

.tiles { display: grid; grid-template-columns: repeat(6, 1fr); gap: 12px; margin: 20px 0 12px; }
.tile { padding: 10px 14px; text-align: left; }
.tile b { display: block; font-size: 22px; }
.tile:hover { border-color: var(--plain); }
.status { white-space: nowrap; }
.status::before { content: ''; display: inline-block; width: 8px; height: 8px; margin-right: 6px; border-radius: 50%;
  background: var(--tone, var(--plain)); }
.found, .high { --tone: var(--good); }
.not_found, .medium, .reason { --tone: var(--warn); }
.website_error, .low { --tone: var(--bad); }

.charts { display: grid; grid-template-columns: 1fr 1fr; gap: 12px; margin-bottom: 12px; }
.charts section { padding: 16px; }
.bar { display: grid; grid-template-columns: 1fr auto; gap: 3px 12px; width: 100%; padding: 5px 4px; border: 0;
  border-radius: 4px; background: none; text-align: left; }
button.bar:hover { background: var(--page); }
.bar svg { grid-column: 1 / -1; width: 100%; height: 7px; border-radius: 4px; background: var(--line); }
.bar rect { fill: var(--tone, var(--plain)); }
.levels span { padding-left: 16px; }

.controls { position: sticky; top: 0; display: flex; flex-wrap: wrap; align-items: center; gap: 8px; padding: 12px 16px;
  border-radius: 8px 8px 0 0; background: var(--card); }
.controls input, .controls select, .controls button { height: 34px; padding: 0 10px; border: 1px solid var(--line);
  border-radius: 6px; background: var(--card); }
.controls input { flex: 1 1 240px; }
.controls select { flex: 0 1 240px; min-width: 0; }
.controls button:disabled { opacity: 0.45; }
#range { margin-left: auto; padding: 0 6px; }
#table > p { padding: 0 16px 10px; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; }
th, td { padding: 9px 8px; border-top: 1px solid var(--line); text-align: left; vertical-align: top; overflow: hidden; }
th { color: var(--quiet); font-size: 12.5px; }
th:first-child, td:first-child { width: 76px; padding-left: 16px; }
th:nth-child(2), th:nth-child(5) { width: 23%; }
th:nth-child(3) { width: 136px; }
td div, q { unicode-bidi: isolate; }
.name { font-weight: 600; }
.address { margin-bottom: 6px; }
q { display: block; font-style: italic; }
.grade { padding: 0 6px; border: 1px solid; border-radius: 9px; color: var(--tone); font-size: 11.5px; white-space: nowrap; }

@media (max-width: 820px) {
  body { padding: 16px 12px; }
  .tiles { grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)); gap: 8px; }
  .charts { grid-template-columns: 1fr; }
  .controls select { flex: 1 1 100%; }
  thead, td:first-child { display: none; }
  table, tbody, tr, td { display: block; }
  tr { padding: 10px 8px; border-top: 1px solid var(--line); }
  td { padding: 2px 8px; border: 0; }
}
`;
