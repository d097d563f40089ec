import { html } from 'hono/html';
import type { Standing } from '../standing.js';
import { STANDINGS } from '../standing.js';
import type { Markup } from './layout.js';

const PAGE_SIZE = 100;
const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' });

export const day = (time: number | Date): string => DATE.format(time);
export const moment = (time: number): string => `${MOMENT.format(time)} UTC`;
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function badge(standing: Standing, label: string = STANDINGS[standing]): Markup {
  return html`<span class="badge ${standing}">${label}</span>`;
}

/** One page of a long table, and the links to its neighbours. `path` ends where `page=N` may follow. */
export function paged<T>(all: T[], wanted: number, path: string): { rows: T[]; pager: Markup | false } {
  const pages = Math.max(Math.ceil(all.length / PAGE_SIZE), 1);
  const page = Math.min(wanted, pages);
  return {
    rows: all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
    pager:
      pages > 1 &&
      html`<p class="pager">
        ${page > 1 && html`<a href="${path}page=${page - 1}">Previous</a>`}
        <span>Page ${page} of ${pages}</span>
        ${page < pages && html`<a href="${path}page=${page + 1}">Next</a>`}
      </p>`,
  };
}
