import { expect, it } from 'vitest';
import { findBodyLinks } from '../../../src/unsubscribe/message/body-links.js';
import { parseListHeader } from '../../../src/unsubscribe/message/list-header.js';

const LINK = 'https://shop.test/u';

// At these sizes, work that grows with the square takes many minutes.

it('finds the link under a million unclosed tags', () => {
  const html = `${'<div>'.repeat(1_000_000)}<a href="${LINK}">Unsubscribe</a>`;
  expect(findBodyLinks({ html })).toEqual([LINK]);
});

it('finds the link in a header of endless folds', () => {
  expect(parseListHeader(`x${'\r\n '.repeat(300_000)}${LINK}`)).toEqual([LINK]);
});
