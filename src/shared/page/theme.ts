/** The colours, type and controls that every page starts from, in light and dark. */
export const THEME = `
:root { color-scheme: light dark;
  --page: light-dark(#f6f7f9, #0e1117); --card: light-dark(#fff, #171b23); --well: light-dark(#f3f4f7, #1f2430);
  --ink: light-dark(#171c26, #e8ebf1); --quiet: light-dark(#586274, #9ea8b9);
  --line: light-dark(#e3e6ec, #2a313e); --edge: light-dark(#c3c9d4, #475063);
  --accent: light-dark(#4338ca, #a5b0ff); --on-accent: light-dark(#fff, #12142b);
  --good: light-dark(#0b6e45, #5fd3a0); --warn: light-dark(#8f5200, #f0b45a); --bad: light-dark(#b42318, #ff9087);
  --plain: light-dark(#7b8698, #7c889c); --shadow: 0 1px 2px rgb(16 24 40 / 0.05); }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 14px/1.5 -apple-system, 'Segoe UI', Inter, Roboto, 'Liberation Sans', sans-serif; }
h1, h2, h3, p { margin: 0; }
h1 { font-size: 26px; line-height: 1.25; letter-spacing: -0.02em; }
h2 { font-size: 16px; }
a { color: var(--accent); text-underline-offset: 2px; }
code, pre { font: 12.5px/1.6 ui-monospace, Menlo, Consolas, 'Liberation Mono', monospace; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
input, select, textarea, button { font: inherit; color: inherit; accent-color: var(--accent); }
input:not([type=checkbox], [type=radio]), select, textarea, button, .button { min-height: 36px; max-width: 100%;
  padding: 6px 12px; border: 1px solid var(--edge); border-radius: 8px; background: var(--card); }
::placeholder { color: var(--quiet); }
button, .button { color: inherit; font-weight: 600; text-decoration: none; cursor: pointer; }
button:hover, .button:hover { background: var(--well); }
[aria-disabled=true] { opacity: 0.5; cursor: default; }
.card { background: var(--card); border: 1px solid var(--line); border-radius: 12px; box-shadow: var(--shadow); }
.quiet { color: var(--quiet); font-size: 13px; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
`;
