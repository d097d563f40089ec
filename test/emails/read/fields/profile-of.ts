import { resultFields } from '../../../../src/emails/io/output/result-fields.js';
import { mergeDetails } from '../../../../src/emails/read/fields/details.js';
import { rankEmails } from '../../../../src/emails/read/fields/emails/ranking.js';
import { readPage } from '../../../../src/emails/read/read-page.js';
import { NONE } from '../../io/output/answers.js';

/** The answer of a site with these pages, each under its URL or its path on alder.com. */
export function answerFor(pages: Record<string, string>) {
  const readings = Object.entries(pages).map(([url, html]) =>
    readPage({ html, url: new URL(url, 'https://alder.com/').href, wantsLinks: false, profile: true }),
  );
  const emails = rankEmails(readings.flatMap((reading) => reading.emails));
  return {
    ...NONE,
    ...readings.map(({ details }) => details).reduce(mergeDetails),
    emails: emails.map((detail) => ({ ...detail, source: 'homepage' as const })),
  };
}

export const profileOf = (html: string, url = '/') =>
  resultFields(answerFor({ [url]: html }), { profile: true });

export const jsonLd = (data: unknown) =>
  `<script type="application/ld+json">${JSON.stringify(data)}</script>`;
