import { html } from 'hono/html';
import { fold } from '../../message/vocabulary.js';
import type { Query } from '../context.js';
import { type ListState, STATES } from '../list-state.js';
import type { Markup } from './layout.js';

const PAGE_SIZE = 100;
const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' });

export const day = (time: number | Date): string => DATE.format(time);
export const moment = (time: number): string => `${MOMENT.format(time)} UTC`;
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function badge(state: ListState, label: string = STATES[state]): Markup {
  return html`<span class="badge ${state}">${label}</span>`;
}

export function linkTo(path: string, fields: Record<string, string | number>): string {
  const set = Object.entries(fields).filter(([name, value]) => value && !(name === 'page' && value === 1));
  const query = new URLSearchParams(set.map(([name, value]) => [name, String(value)])).toString();
  return query ? `${path}?${query}` : path;
}

/** Whether each word of a search stands in one of the texts. */
export function matches(search: string, ...texts: (string | null)[]): boolean {
  return (
    !search ||
    fold(search)
      .split(' ')
      .every((word) => fold(texts.join(' ')).includes(word))
  );
}

export function searchBox(path: string, { q, status }: Query): Markup {
  return html`<form class="search" role="search" action="${path}">
    ${status && html`<input type="hidden" name="status" value="${status}" />`}
    <input type="search" name="q" value="${q}" aria-label="Search" placeholder="Search by name or address" />
    <button class="quiet">Search</button>
  </form>`;
}

export function table(headings: string[], rows: Markup[]): Markup {
  return html`<table class="card">
    <thead>
      <tr>
        ${headings.map((name) => html`<th>${name}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

/** One page of a long table, and the links to its neighbours. */
export function paged<T>(
  all: T[],
  path: string,
  { page: wanted, q, status }: Query,
): { rows: T[]; pager: Markup | false } {
  const pages = Math.max(Math.ceil(all.length / PAGE_SIZE), 1);
  const page = Math.min(wanted, pages);
  return {
    rows: all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
    pager:
      pages > 1 &&
      html`<p class="pager">
        ${page > 1 && html`<a href="${linkTo(path, { q, status, page: page - 1 })}">Previous</a>`}
        <span>Page ${page} of ${pages}</span>
        ${page < pages && html`<a href="${linkTo(path, { q, status, page: page + 1 })}">Next</a>`}
      </p>`,
  };
}
