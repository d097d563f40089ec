import { TABLE_STYLE } from './table/table-style.js';

export const STYLE = `${TABLE_STYLE}
main { display: grid; grid-template-columns: 100%; gap: 12px; max-width: 1280px; margin: 0 auto; padding: 28px 24px; }
header { display: grid; gap: 2px; margin-bottom: 8px; }
.charts { display: grid; grid-template-columns: 1fr 1fr; gap: 12px; }
.charts section { padding: 16px; }
.charts h2 { margin-bottom: 8px; padding: 0 4px; }
.charts code { color: var(--quiet); }
.bar { display: grid; grid-template-columns: 1fr auto; gap: 3px 12px; width: 100%; padding: 5px 4px; border: 0;
  font-weight: 400; text-align: left; }
.bar svg { grid-column: 1 / -1; width: 100%; height: 7px; border-radius: 4px; background: var(--line); }
.bar rect { fill: var(--tone, var(--plain)); }
.levels span { padding-left: 16px; }

@media (max-width: 820px) {
  main { padding: 16px 12px; }
  .charts { grid-template-columns: 1fr; }
}
`;
