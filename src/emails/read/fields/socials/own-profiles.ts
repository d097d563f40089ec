import type { Element } from 'domhandler';
import { nameOf, squeeze } from '../../../site/names.js';
import { textOf } from '../../html/page.js';
import { lineage, namesOf } from '../../html/traversal.js';
import { pageKindOf, toWords } from '../../links/page-kind.js';
import { isCredited } from '../common/credits.js';
import { declared } from '../common/structured-data.js';
import type { FieldSource } from '../field-source.js';
import { networkOf, socialProfile } from './socials.js';

const MOST_LINKS = 100;
const LONGEST_LABEL = 60;
const MOST_ANCESTORS = 10;
/** Boxes whose links are a person's or a partner's. */
const OTHERS_BOX =
  /(?<![a-z])(?:team|staff|members?|author|testimonials?|partners?|sponsors?|clients?)(?![a-z])/i;
/** From this kind of page on, the text links to people's and partners' profiles. */
const ABOUT_KIND = pageKindOf('about') ?? 0;
/** A name's start is enough to know it again in a handle. */
const TELLING_LETTERS = 6;

const isPersonal = (profile: string): boolean => /linkedin\.com\/in\/|xing\.com\/profile\//.test(profile);

function isInFrame(link: Element): boolean {
  return lineage(link, MOST_ANCESTORS).some((element) =>
    /footer|^header|^nav|top-?bar/i.test(`${element.name} ${namesOf(element)}`),
  );
}

/** The pages whose timeline the site shows in Facebook's plug-in. */
function embeddedProfiles({ page }: FieldSource): string[] {
  return page
    .elements('iframe')
    .filter(({ attribs }) => attribs.src?.includes('facebook.com/plugins/page.php'))
    .flatMap(({ attribs }) => URL.parse(attribs.src ?? '', page.url)?.searchParams.get('href') ?? []);
}

/** The profiles on a page that are the business's own, and not its staff's, its partners' or its site maker's. */
export function ownProfiles(source: FieldSource): string[] {
  const { page, view } = source;
  const links: { link: Element; profile: string }[] = [];
  for (const link of page.elements('a')) {
    const profile = socialProfile(link.attribs.href ?? '');
    if (profile && links.push({ link, profile }) === MOST_LINKS) break;
  }
  const stated = [...declared(source, 'sameAs'), ...embeddedProfiles(source)].flatMap(
    (href) => socialProfile(href) ?? [],
  );
  if (links.length === 0) return stated;

  const names = view.business.hosts
    .map((host) => nameOf(host).slice(0, TELLING_LETTERS))
    .filter((name) => name.length > 2);
  const bearsName = (profile: string): boolean =>
    names.some((name) => squeeze(profile.slice(networkOf(profile).length)).includes(name));
  const isOwn = ({ link, profile }: (typeof links)[number]): boolean => {
    if (bearsName(profile)) return true;
    // A floating button comes last in the page, and so after any credit.
    const isFloating = lineage(link, 2)[1]?.name === 'body';
    // The credit may be the link's own text.
    const start = view.visible.offsetOf(link);
    const lastLetter = start + Math.max(0, textOf(link, LONGEST_LABEL).trim().length - 1);
    if (!isFloating && (isCredited(source, start) || isCredited(source, lastLetter))) return false;
    if (isInFrame(link)) return true;
    if ((pageKindOf(toWords(new URL(page.url).pathname)) ?? 0) >= ABOUT_KIND) return false;
    // Several profiles on one network are a team's or a directory's.
    const fellows = new Set(
      links.map((other) => other.profile).filter((other) => networkOf(other) === networkOf(profile)),
    );
    const isOneOfMany = fellows.size > (isPersonal(profile) ? 1 : 2);
    return (
      !isOneOfMany &&
      !lineage(link, MOST_ANCESTORS / 2).some(
        (element) => element.name !== 'body' && OTHERS_BOX.test(namesOf(element)),
      )
    );
  };
  return [...stated, ...links.filter(isOwn).map(({ profile }) => profile)];
}
