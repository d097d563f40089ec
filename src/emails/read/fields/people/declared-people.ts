import { digText, hasType, objectsIn } from '../../../../shared/json-ld.js';
import { ownObjects } from '../common/structured-data.js';
import { plainText } from '../common/words.js';
import type { FieldSource } from '../field-source.js';
import type { Mention } from './mention.js';
import { parseName } from './names.js';
import { RANK, rankOf } from './roles.js';

/** A person under these keys, or at the top, belongs to the business. */
const BELONGS = /^\/(?:@graph\/)?$|\/(founders?|employees?|members?|owner|mainEntity|about|provider)\/$/;

/** The people in the page's structured data. */
export function* declaredPeople(source: FieldSource): Generator<Mention> {
  for (const { item, path } of ownObjects(source)) {
    const founder = typeof item.founder === 'string' && parseName(plainText(item.founder, 80));
    if (founder && founder.last)
      yield { name: founder, role: 'Founder', rank: RANK.head, snippet: `founder: ${founder.name}` };

    const place = BELONGS.exec(path);
    if (!place || !(hasType(item, /^(?:Person|Physician)$/) || (place[1] && !item['@type']))) continue;
    const text = (key: string): string | undefined =>
      plainText(String([item[key]].flat().find((each) => typeof each === 'string') ?? ''), 80) || undefined;
    const name = parseName(text('name') ?? `${text('givenName')} ${text('familyName')}`);
    const key = place[1] ?? 'Person';
    const role =
      text('jobTitle') ?? (key.startsWith('founder') ? 'Founder' : key === 'owner' ? 'Owner' : undefined);
    // SEO plug-ins list the account that wrote the page, which is often the agency's.
    const isAccount =
      /\/author\/|\/schema\/person\//.test(`${digText(item, 'url')} ${digText(item, '@id')}`) &&
      !hasType(item, /Organization/);
    const isTied =
      !!place[1] || !!role || objectsIn(item.worksFor).length > 0 || hasType(item, /Organization/);
    if (!name?.last || isAccount || !isTied || !(name.isEvident || role)) continue;
    yield {
      name,
      role,
      rank: /^(?:founder|owner)/.test(key)
        ? RANK.head
        : Math.min(rankOf(role ?? ''), /^(?:employee|member)/.test(key) ? RANK.staff : RANK.named),
      snippet: `${key}: ${[name.name, text('jobTitle')].filter(Boolean).join(', ')}`,
      email: text('email')
        ?.replace(/^mailto:/i, '')
        .toLowerCase(),
      phone: text('telephone'),
    };
  }
}
