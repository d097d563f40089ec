export const STYLE = `
:root { color-scheme: light dark; --ink: light-dark(#1c2430, #e6eaf0); --soft: light-dark(#5b6675, #9aa6b6);
  --paper: light-dark(#fff, #171c24); --ground: light-dark(#f4f6f9, #0f1319); --line: light-dark(#dde2ea, #2c3542);
  --blue: light-dark(#1d5fc4, #7db0ff); --green: light-dark(#0d7a4a, #5fd3a0); --amber: light-dark(#a85400, #ffb566); }
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 24px 16px; max-width: 1180px; font: 15px/1.45 system-ui, sans-serif; color: var(--ink); background: var(--ground); }
h1 { margin: 0; font-size: 26px; } h2 { margin: 0 0 4px; font-size: 16px; }
p { margin: 4px 0; } a { color: var(--blue); }
section, form { margin-top: 16px; padding: 16px; background: var(--paper); border: 1px solid var(--line); border-radius: 8px; }
form { display: flex; flex-wrap: wrap; gap: 10px 16px; align-items: end; }
label { display: grid; gap: 2px; font-size: 13px; color: var(--soft); }
label.tick { display: flex; gap: 6px; align-items: center; padding-bottom: 7px; color: var(--ink); font-size: 14px; }
input, select, button { font: inherit; font-size: 14px; padding: 6px 8px; color: var(--ink); background: var(--paper); border: 1px solid var(--line); border-radius: 5px; }
select, input[type=number], input[type=search] { height: 34px; } input[type=number] { width: 110px; } button { cursor: pointer; }
.soft { color: var(--soft); font-size: 13px; } .scroll { overflow-x: auto; }
svg { width: 100%; min-width: 720px; display: block; } svg text { fill: var(--soft); font-size: 12px; }
svg line { stroke: var(--line); } svg line.multiple { stroke: var(--soft); stroke-dasharray: 4 4; }
circle { fill: currentColor; fill-opacity: .7; stroke: var(--paper); cursor: pointer; }
.same { color: var(--blue); } .new { color: var(--green); } .cut { color: var(--amber); } .gone { color: var(--soft); }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 8px; text-align: right; vertical-align: top; white-space: nowrap; }
tbody > tr { border-top: 1px solid var(--line); }
th button { padding: 0; border: 0; color: var(--soft); font-size: 13px; font-weight: 600; }
th[aria-sort] button { color: var(--ink); } th[aria-sort=ascending] button::after { content: ' ↑'; } th[aria-sort=descending] button::after { content: ' ↓'; }
.words { text-align: left; white-space: normal; min-width: 220px; overflow-wrap: anywhere; }
.score { min-width: 72px; padding: 2px 8px; font-weight: 700; } .score::after { content: ' ▸'; color: var(--soft); } .score[aria-expanded=true]::after { content: ' ▾'; }
.mark { margin-left: 8px; padding: 0 6px; border: 1px solid; border-radius: 9px; font-size: 12px; font-weight: 600; white-space: nowrap; }
.why { background: var(--ground); } .why p { margin-top: 10px; }
.shares { display: grid; grid-template-columns: 180px 110px 76px minmax(240px, 1fr); gap: 3px 12px; align-items: baseline; font-size: 14px; }
.shares meter { width: 100%; } .shares q { margin-left: 8px; color: var(--soft); font-style: italic; }
#more { margin-top: 12px; }
`;
