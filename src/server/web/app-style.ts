/** The web app's own look. It comes after the theme and the table's. */
export const APP_STYLE = `
.bar { display: flex; align-items: center; gap: 28px; height: 58px; padding: 0 max(24px, 50% - 616px);
  border-bottom: 1px solid var(--line); background: var(--card); }
.brand { display: flex; align-items: center; gap: 9px; color: inherit; font-size: 17px; font-weight: 700;
  letter-spacing: -0.02em; text-decoration: none; }
.brand svg { width: 28px; }
nav { display: flex; gap: 4px; }
nav a { display: flex; align-items: center; gap: 7px; padding: 7px 12px; border-radius: 8px; color: var(--quiet);
  font-weight: 600; text-decoration: none; white-space: nowrap; }
nav a:hover { color: var(--ink); }
nav a[aria-current=page] { background: color-mix(in srgb, var(--accent) 10%, var(--card)); color: var(--accent); }
nav svg { width: 17px; fill: none; stroke: currentColor; stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round; }

main, .stack, .panel { display: grid; grid-template-columns: 100%; gap: 16px; align-content: start; }
main { max-width: 1280px; margin: 0 auto; padding: 32px 24px 56px; }
main:is(.start, .lookUp, .doNotContact, .connect, .preview) { max-width: 960px; }
main.sign-in { max-width: 420px; padding-top: 14vh; }
.panel { gap: 12px; padding: 20px; }
.heading { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: end; gap: 12px 24px; margin-bottom: 4px; }
.heading p { max-width: 78ch; margin-top: 6px; color: var(--quiet); font-size: 15px; }
.row { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
.spread { justify-content: space-between; gap: 12px; }
.pair { display: grid; grid-template-columns: 1fr 1fr; gap: 16px; }
.pair > * { min-width: 0; }
.fields { display: flex; flex-wrap: wrap; align-items: end; gap: 12px; }
.fields .field { flex: 1 1 180px; min-width: 0; }
.preview .field { flex: 0 1 280px; }
.field { display: grid; grid-template-columns: 100%; gap: 4px; font-weight: 600; }
.field > * { font-weight: 400; }
textarea { width: 100%; resize: vertical; }
fieldset { display: grid; gap: 8px; min-width: 0; margin: 0; padding: 0; border: 0; align-content: start; }
legend { margin-bottom: 8px; padding: 0; font-weight: 600; }

.primary, .primary:hover { padding-inline: 16px; border-color: var(--accent); background: var(--accent); color: var(--on-accent); }
.primary:hover { filter: brightness(1.1); }
.danger { color: var(--bad); }
.choice { display: grid; grid-template-columns: auto 1fr; gap: 0 10px; align-items: center; cursor: pointer; }
.choice input { width: 16px; height: 16px; margin: 0; }
.choice .quiet { grid-column: 2; }
.boxed .choice { padding: 11px 14px; border: 1px solid var(--line); border-radius: 10px; }
.boxed .choice > span:first-of-type { font-weight: 600; }
.boxed .choice:has(:checked) { border-color: var(--accent); background: color-mix(in srgb, var(--accent) 5%, var(--card)); }
.problem, .notice { padding: 10px 14px; border-radius: 8px; color: var(--tone); background: color-mix(in srgb, var(--tone) 9%, var(--card)); }
.problem { --tone: var(--bad); }
.notice, .paused { --tone: var(--warn); }
.problem:empty, .stack:empty, #toast:empty { position: absolute; padding: 0; }
.running, .queued { --tone: var(--accent); }
.finished { --tone: var(--good); }
.failed { --tone: var(--bad); }
#toast { position: fixed; inset: auto 16px 80px; width: fit-content; margin: auto; padding: 10px 18px; border-radius: 10px;
  background: var(--ink); color: var(--page); pointer-events: none; }
progress { width: 100%; height: 8px; border: 0; border-radius: 4px; background: var(--line); overflow: hidden; appearance: none; }
progress::-webkit-progress-bar { background: var(--line); }
progress::-webkit-progress-value { background: var(--accent); transition: width 0.5s; }
progress::-moz-progress-bar { background: var(--accent); }
pre { margin: 0; padding: 12px 14px; border-radius: 8px; background: var(--well); white-space: pre-wrap; }

.start .heading { margin: 16px 0 10px; }
.start h1 { font-size: 32px; }
.drop { display: grid; place-content: center; justify-items: center; gap: 8px; min-height: 250px; padding: 24px;
  border: 1.5px dashed var(--edge); text-align: center; }
.drop.over { border-color: var(--accent); background: color-mix(in srgb, var(--accent) 7%, var(--card)); }
.drop::before { content: '↑'; width: 48px; margin-bottom: 4px; border-radius: 50%; color: var(--accent); font-size: 22px; line-height: 48px;
  background: color-mix(in srgb, var(--accent) 11%, var(--card)); }
.drop button { margin-top: 6px; }

.sheet { overflow-x: auto; border: 1px solid var(--line); border-radius: 10px; }
.sheet table { width: 100%; border-collapse: collapse; }
.sheet :is(th, td) { max-width: 260px; padding: 7px 12px; overflow: hidden; text-align: left; text-overflow: ellipsis; white-space: nowrap; }
.sheet th { background: var(--well); font-size: 13px; }
.sheet td { border-top: 1px solid var(--line); }
.sheet .chosen { background: color-mix(in srgb, var(--accent) 10%, var(--card)); color: var(--accent); }

.entries { margin: 0; padding: 0; list-style: none; }
.entries li { display: flex; justify-content: space-between; align-items: center; gap: 4px 16px; padding: 10px 20px; }
.entries button { flex: none; }
.entries li + li { border-top: 1px solid var(--line); }
.entries.jobs li { position: relative; display: grid; grid-template-columns: 1fr 220px 80px; padding-block: 13px; }
.jobs a { color: inherit; font-weight: 600; text-decoration: none; }
.jobs a::after { content: ''; position: absolute; inset: 0; }
.jobs li:hover a { color: var(--accent); }
.jobs .badge { justify-self: end; }
.empty { display: grid; justify-items: center; gap: 12px; padding: 44px 20px; color: var(--quiet); text-align: center; }
.answer { font-size: 22px; font-weight: 700; letter-spacing: -0.01em; }

dialog { width: 560px; max-width: calc(100% - 24px); max-height: calc(100% - 24px); padding: 0; color: inherit; }
dialog::backdrop { background: rgb(10 13 20 / 0.55); }
dialog h2 { font-size: 19px; }
dialog .panel { gap: 16px; padding: 24px; }
summary { color: var(--accent); font-weight: 600; cursor: pointer; }
details[open] summary { margin-bottom: 10px; }
.footer { position: sticky; bottom: 0; margin: 0 -4px; padding: 12px 4px; border-top: 1px solid var(--line); background: var(--page); }
.tight { gap: 8px; }
[aria-busy=true] { color: var(--quiet); }
.buttons { justify-content: end; }
.tally { margin: 0; padding: 0; list-style: none; }
.tally li { display: flex; justify-content: space-between; gap: 16px; padding: 6px 0; border-top: 1px solid var(--line); }
.tally b { white-space: nowrap; }

@media (max-width: 720px) {
  .bar { height: 50px; padding: 0 16px; }
  nav { position: fixed; inset: auto 0 0; z-index: 2; justify-content: space-around; gap: 0; height: 58px; padding: 4px;
    border-top: 1px solid var(--line); background: var(--card); }
  nav a { flex: auto; flex-direction: column; justify-content: center; gap: 2px; padding: 0 6px; font-size: 11.5px; }
  main { gap: 12px; padding: 20px 12px 84px; }
  h1, .start h1 { font-size: 23px; }
  .start .heading { margin: 0 0 4px; }
  .pair { grid-template-columns: 1fr; gap: 12px; }
  .panel, dialog .panel { padding: 16px; }
  .drop { min-height: 0; }
  .pager { position: static; }
  .footer { bottom: 58px; }
  .controls { flex: 1 1 100%; }
  .controls button { flex: 1 1 40%; }
  .entries li { padding-inline: 16px; }
  .entries.jobs li { grid-template-columns: 1fr auto; }
  .jobs .badge { grid-area: 1 / 2; }
  input:not([type=checkbox], [type=radio]), select, textarea { font-size: 16px; }
}
`;
