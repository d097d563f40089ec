import { expect, test, vi } from 'vitest';
import { RowComposer } from '../../../../src/emails/io/output/result-row.js';
import { Suppression } from '../../../../src/emails/suppression/suppression.js';
import { mergeDetails } from '../../../../src/emails/read/fields/details.js';
import { readPage } from '../../../../src/emails/read/read-page.js';
import { answerOf } from '../../../../src/emails/result/record-answer.js';
import { siteRecordSchema } from '../../../../src/emails/result/site-record.js';
import { layoutOf, NONE } from '../../io/output/answers.js';

// A field that the product does not have, added to the list and nowhere else.
vi.mock('../../../../src/emails/read/fields/index.js', async (original) => {
  const { z } = await import('zod');
  const feedUrl = {
    schema: z.string().nullable().default(null),
    read: ({ page }) => page.elements('link')[0]?.attribs.href ?? null,
    merge: (earlier, later) => earlier ?? later,
    scrub: (url, suppressed) => (url && !suppressed.coversUrl(url) ? url : null),
    columns: { feed_url: (url) => url },
  };
  return { FIELDS: { ...(await original()).FIELDS, feedUrl } };
});

const composer = (...suppressed: string[]) =>
  new RowComposer(layoutOf(['website']), new Suppression(suppressed));

test('a field on the list is read, merged, written and suppressed', () => {
  const read = (html: string) => readPage({ html, url: 'https://alder.com/', wantsLinks: false }).details;
  const details = mergeDetails(read('<p>Home'), read('<link href="https://feeds.example/alder">'));
  const answer = { ...NONE, ...details };
  expect(composer().toJson(['alder.com'], answer).feed_url).toBe('https://feeds.example/alder');
  expect(composer('feeds.example').toJson(['alder.com'], answer).feed_url).toBeNull();
  expect(composer().sheetFields.at(-1)).toBe('feed_url');
});

test('a record that 0.2.0 stored opens with the new field empty', () => {
  const stored = {
    site: { key: 'alder.com', url: 'https://alder.com/' },
    rules: { skipCloaked: false, respectRobots: false, allowPrivate: false },
    http: {
      emails: [],
      otherEmails: [],
      cloaked: [],
      details: { phones: ['+441134960123'], socials: ['https://x.com/alder'], contactFormUrl: null },
      warnings: [],
      pagesVisited: 1,
      spentMs: 12,
      failure: null,
      gap: null,
      hosts: ['alder.com'],
      refused: [],
    },
    browserPlan: null,
    browser: null,
  };
  expect(composer().toJson(['alder.com'], answerOf(siteRecordSchema.parse(stored), 'on'))).toMatchObject({
    phones: ['+441134960123'],
    socials: ['https://x.com/alder'],
    feed_url: null,
  });
});
