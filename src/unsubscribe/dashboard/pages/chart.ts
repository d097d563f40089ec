import { html } from 'hono/html';
import { DAY_MS } from '../../durations.js';
import type { FollowUp } from '../reports.js';
import type { Markup } from './layout.js';
import { counted, day } from './parts.js';

const BARS = 30;
const HEIGHT = 40;

export interface Period {
  start: number;
  barMs: number;
}

/** The 30 days up to `end`, or with `first` as many more as it takes to reach back to it. */
export function periodUntil(end: number, first = end): Period {
  const midnight = (Math.floor(end / DAY_MS) + 1) * DAY_MS;
  const barMs = Math.max(Math.ceil((midnight - first) / DAY_MS / BARS), 1) * DAY_MS;
  return { start: midnight - BARS * barMs, barMs };
}

/** Follow-up mail over time: grey within the sender's 24 hours, red after them. */
export function followUpChart(followUps: FollowUp[], { start, barMs }: Period, leftAt?: number): Markup {
  const barOf = (time: number): number => Math.min(Math.floor((time - start) / barMs), BARS - 1);
  const bars = Array.from({ length: BARS }, (_, bar) =>
    followUps.filter(({ arrivedAt }) => barOf(arrivedAt) === bar),
  );
  const unit = HEIGHT / Math.max(...bars.map(({ length }) => length), 2);
  const columns = bars.map((mail, bar) => {
    const late = mail.filter(({ isLate }) => isLate).length;
    const block = (kind: string, count: number): Markup =>
      html`<rect
        class="${kind}"
        x="${bar * 10 + 2}"
        y="${HEIGHT - count * unit}"
        width="7"
        height="${count * unit}"
      />`;
    const title = `${day(start + bar * barMs)}: ${counted(mail.length, 'message')}`;
    return (
      mail.length > 0 &&
      html`<g><title>${title}</title>${block('early', mail.length)}${block('late', late)}</g>`
    );
  });
  const mark =
    leftAt !== undefined && html`<path class="left" d="M${barOf(leftAt) * 10 + 0.5} 0v${HEIGHT}" />`;
  const label = `${counted(bars.flat().length, 'follow-up')} since ${day(start)}`;
  return html`<svg
    class="chart"
    viewBox="0 0 ${BARS * 10} ${HEIGHT}"
    preserveAspectRatio="none"
    role="img"
    aria-label="${label}"
  >
    ${columns}${mark}
  </svg>`;
}
