import type { Element } from 'domhandler';
import { textOf } from '../../html/page.js';
import { elementsUnder, lineage, namesOf } from '../../html/traversal.js';
import { US_STATE } from '../common/regions.js';
import { isCredited } from '../common/credits.js';
import { anyWord, fold } from '../common/words.js';
import type { FieldSource } from '../field-source.js';
import type { Mention } from './mention.js';
import { namesRole } from './roles.js';

const MOST_ANCESTORS = 14;
const OTHERS_BOX =
  /testimon|review|(?<![a-z])(?:comments?|byline|ratings?|feedback|avis|kundenstimmen?|temoignages?|recension[ei])(?![a-z])|(?:post|entry|article)[-_](?:author|meta)|client[-_]?(?:say|name|info|quote)/i;
const OTHERS_HEADING = anyWord(`
  testimonials? reviews? comments? what_.{0,40}say(?:ing|s)? (?:clients?|customers?|patients?|people)_(?:say|love|think|stories|feedback) kind_words success_stories happy_(?:clients|customers) trusted_by praise endorsements speakers sponsors
  kundenstimmen kundenmeinungen bewertungen referenzen rezensionen kommentare stimmen erfahrungsberichte (?:was|das)_.{0,40}sagen das_sagen témoignages? avis ils_(?:nous|en|parlent) ce_qu.{2,40}(?:disent|pensent) recensioni testimonianze dicono
  testimonios? opiniones reseñas dicen depoimentos? testemunhos dizem ervaringen recensies zeggen opinie recenze reference vélemények omdömen anmeldelser отзывы`);
const QUOTE_END = /["”“»] ?\n?[–—~-]? ?$|(?:^|\n)[–—~-] ?$|[★⭐]\s*$/;
/** What follows a role and names its company. */
const COMPANY = /(?:(?:,| at| of| @| bei| von| chez| de| di| van| [|–-]) )(?:the )?(\p{Lu}[^,.\n|]{2,40})/u;
const DEPARTMENT = anyWord(`
  operations sales marketing finance development engineering technology education communications? research design nursing medicine business product people human services? programs? board \\p{L}+ing \\p{L}+tions?
  ventas vertrieb projets?`);

/** Tells the business's own people from those whom its pages quote, thank or credit. */
export class Outsiders {
  private readonly headings: { offset: number; level: number; isOthers: boolean }[];
  private readonly ownNames: string;

  constructor(private readonly source: FieldSource) {
    const { page, view } = source;
    this.headings = [1, 2, 3, 4]
      .flatMap((level) =>
        page
          .elements(`h${level}`)
          .slice(0, 200)
          .map((heading) => {
            const text = textOf(heading, 200).replace(/\s+/g, ' ').trim();
            return {
              offset: view.visible.offsetOf(heading),
              level,
              isOthers: text.length < 70 && OTHERS_HEADING.test(text),
            };
          }),
      )
      .sort((a, b) => a.offset - b.offset);
    const title = page
      .elements('title')
      .slice(0, 1)
      .map((each) => textOf(each, 200));
    this.ownNames = fold([...view.business.hosts, ...title, source.meta('og:site_name')].join(' '));
  }

  includes(mention: Mention): boolean {
    const { offset, role } = mention;
    if (offset === undefined) return false;
    if (!role && isTown(this.source.text.slice(offset, offset + 200), mention.name.name)) return true;
    const company = this.companyOf(mention);
    if (company === 'other' || isCredited(this.source, offset)) return true;
    // An owner signs a quotation too, and is then named with the business.
    if (company === 'own' || this.isOwnName(mention.name.last ?? '')) return false;

    const node = this.source.view.visible.nodeAt(offset);
    const around = node
      ? lineage(node, MOST_ANCESTORS).filter(({ name }) => !/^(?:body|html|main)$/.test(name))
      : [];
    if (node && this.source.view.visibility.isConcealed(node)) return true;
    if (around.some(isOthersBox) || this.isUnderOthersHeading(offset)) return true;
    const isQuoted =
      around.slice(0, 4).some(isQuotation) ||
      QUOTE_END.test(this.source.text.slice(Math.max(0, offset - 6), offset));
    return (
      isQuoted && !(role && mention.snippet.length < 60 && /team|about|staff/i.test(this.source.page.url))
    );
  }

  private isOwnName(name: string): boolean {
    return name
      .split(' ')
      .map(fold)
      .some((word) => word.length > 3 && this.ownNames.includes(word));
  }

  /** Whose company the words after the role name, if they name one. */
  private companyOf({ role, snippet }: Mention): 'own' | 'other' | undefined {
    if (!role) return undefined;
    const rest = snippet.slice(snippet.indexOf(role) + role.length);
    const company = (COMPANY.exec(role) ??
      (/^ (?:at|of|bei|von|chez) /.test(rest) ? COMPANY.exec(rest) : null))?.[1];
    if (!company) return undefined;
    if (this.isOwnName(company) || this.ownNames.includes(fold(company))) return 'own';
    return namesRole(company) ||
      DEPARTMENT.test(company) ||
      /^[A-Z.]{2,5}$/.test(company) ||
      !/owner|founder|ceo|president|director|manager|inhaber|gründer|geschäftsf|gérant|fonda/i.test(role)
      ? undefined
      : 'other';
  }

  /** A section runs until the next heading of its own level or a higher one. */
  private isUnderOthersHeading(offset: number): boolean {
    let level = Infinity;
    for (const heading of this.headings.filter((each) => each.offset < offset).reverse()) {
      if (heading.level >= level) continue;
      if (heading.isOthers) return true;
      level = heading.level;
    }
    return false;
  }
}

/** What follows a town: its state and postcode, or more places, of which several are single words. */
const AFTER_TOWN = new RegExp(
  String.raw`^,? ${US_STATE}\.?,?\s\d{5}(?!\d)|^(?:(?:, \p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+){0,3}, \p{Lu}\p{Ll}{3,}(?=,)){3}`,
  'u',
);

/** Many towns have a person's name. */
function isTown(text: string, name: string): boolean {
  return text.startsWith(name) && AFTER_TOWN.test(text.slice(name.length));
}

function isOthersBox(element: Element): boolean {
  const names = `${namesOf(element).replace(/preview/gi, '')} ${element.attribs.itemtype ?? ''}`;
  return OTHERS_BOX.test(names);
}

function isQuotation(element: Element): boolean {
  return (
    /^(?:blockquote|cite|q)$/.test(element.name) ||
    (element.name === 'figure' && elementsUnder(element, 10).some(({ name }) => name === 'blockquote'))
  );
}
