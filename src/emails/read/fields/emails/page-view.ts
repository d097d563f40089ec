import type { CheerioAPI } from 'cheerio';
import type { Element } from 'domhandler';
import type { Page } from '../../html/page.js';
import { Selectors } from '../../html/selectors.js';
import { Styles } from '../../html/styles.js';
import { Visibility } from '../../html/visibility.js';
import { VisibleText } from '../../html/visible-text.js';
import { Business } from './business.js';
import { fromPercent } from './encodings.js';
import { literalsIn } from './text/literals.js';
import { type Mark, marksIn } from './text/marks.js';
import { effectsOnAddresses } from './text/styling.js';

export interface Attribute {
  node: Element;
  name: string;
  value: string;
}

/** Longer than any one address in any cloak, with its subject line. */
const MAX_VALUE_LENGTH = 4000;
/** HTML's event attributes, and those of Vue and Alpine. */
const HANDLER = /^(?:on|@|[vx]-on:|(?:[vx]-bind)?:href$)/;

/** A page with all that several readers need, worked out once. */
export class PageView {
  readonly business: Business;
  readonly visibility: Visibility;
  /** The text before styles apply, hidden parts included. */
  readonly unstyled: VisibleText;
  readonly visible: VisibleText;
  /** Each `@` in the visible text, and each word that may stand for one. */
  readonly marks: Mark[];
  readonly links: Attribute[] = [];
  /** The `data-` attributes, and the like. */
  readonly data: Attribute[] = [];
  /** The attributes that hold text, such as `title` and `content`, if it has an `@`. */
  readonly labels: Attribute[] = [];
  /** The code in event attributes and `javascript:` links. */
  readonly handlers: Attribute[] = [];
  readonly selectors: Selectors;

  constructor(
    readonly page: Page,
    siteUrl: string | undefined,
  ) {
    for (const element of page.all) this.sortAttributes(element);
    this.business = new Business(page, siteUrl);
    this.selectors = new Selectors(page);
    const styles = new Styles(page, this.selectors);
    this.visibility = new Visibility(page, styles);
    this.unstyled = new VisibleText(page.document);
    this.marks = marksIn(this.unstyled.text);
    const effects = effectsOnAddresses({ ...this, styles });
    this.visible = effects.size > 0 ? new VisibleText(page.document, effects) : this.unstyled;
    if (effects.size > 0) this.marks = marksIn(this.visible.text);
  }

  /** Cheerio on the page's tree. It searches the whole tree, so look for a cloak's name in the source first. */
  get $(): CheerioAPI {
    return this.selectors.$;
  }

  /** The string constants in the handlers whose code matches. */
  *handlerStrings(code: RegExp): Iterable<{ node: Element; text: string }> {
    for (const { node, value } of this.handlers) {
      if (code.test(value)) yield* literalsIn(value).map((text) => ({ node, text }));
    }
  }

  private sortAttributes(node: Element): void {
    for (const name in node.attribs) {
      const list = this.listFor(name);
      const value = list && node.attribs[name]?.slice(0, MAX_VALUE_LENGTH);
      if (!value || (list === this.labels && !value.includes('@'))) continue;
      const script = list === this.links && /^\s*javascript:/i.exec(value);
      if (script) this.handlers.push({ node, name, value: fromPercent(value.slice(script[0].length)) });
      else if (list === this.handlers && name.endsWith(':href'))
        list.push({ node, name, value: `location.href = ${value}` });
      else list.push({ node, name, value });
    }
  }

  private listFor(name: string): Attribute[] | undefined {
    switch (name) {
      case 'href':
      case 'xlink:href':
      case 'action':
        return this.links;
      case 'props':
        return this.data;
      case 'content':
      case 'title':
      case 'alt':
      case 'aria-label':
      case 'value':
        return this.labels;
      // The commonest of the rest are spared the search below.
      case 'class':
      case 'id':
      case 'src':
      case 'style':
      case 'loading':
        return undefined;
      default:
        return name.startsWith('data-') ? this.data : HANDLER.test(name) ? this.handlers : undefined;
    }
  }
}
