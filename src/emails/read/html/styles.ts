import type { Element } from 'domhandler';
import { generatedText, readDeclarations, type Style } from './declarations.js';
import { type Page, textOf } from './page.js';
import { type Selectors, subjectKeyOf } from './selectors.js';
import { readStylesheet, type Rule } from './stylesheet.js';

export interface ComputedStyle extends Style {
  before?: string;
  after?: string;
  /** Some rule shows it in another state or on another screen. */
  isRevealable?: boolean;
}

type Index = Map<string, { rule: Rule; order: number }[]>;

const MAX_CSS_LENGTH = 1_000_000;
const MAX_RULES_PER_KEY = 40;
const MAX_RULES_TRIED = 20_000;

/** Classes that mean the same on every site. Their rules are in linked stylesheets, which are not fetched. */
const HIDING_CLASS = /(?:^|\s)(?:hidden|hide|d-none|is-hidden|(?:\w+[_-])?(?:nodis|display-?none))(?:\s|$)/i;
const DETACHED_CLASS =
  /sr-only|screen-reader|visually-?hidden|material-(?:icons|symbols)|(?:^|\s)(?:d-)?block(?:\s|$)/;
const SHOWS = /display\s*:\s*(?!none)[a-z]|visibility\s*:\s*visible|opacity\s*:\s*1/i;
const STRUCK_OUT = /^(?:del|strike)$/;
const REVERSING_CLASS = /(?:^|\s)(?:(?:eeb|wpml|wpmt)-rtl|oe_textdirection)(?:\s|$)/;

/** A close stand-in for specificity: ids, then classes and the like, then tags. */
function weightOf(selector: string): number {
  return (selector.split('#').length - 1) * 100 + (selector.split(/[.:[]/).length - 1);
}

function defaultStyle({ attribs, name }: Element): ComputedStyle {
  const classes = attribs.class?.slice(0, 400) ?? '';
  const isReversed = REVERSING_CLASS.test(classes);
  return {
    hidden:
      ('hidden' in attribs && attribs.hidden !== 'until-found') ||
      HIDING_CLASS.test(classes) ||
      STRUCK_OUT.test(name),
    block: DETACHED_CLASS.test(classes) || undefined,
    rightToLeft: isReversed || attribs.dir?.toLowerCase() === 'rtl',
    overridesBidi: isReversed || name === 'bdo',
  };
}

/** What a page's own CSS says about its elements. No stylesheet is read until an element is asked about. */
export class Styles {
  private readonly computed = new Map<Element, ComputedStyle>();
  private rulesByKey: Index | undefined;
  private triesLeft = MAX_RULES_TRIED;
  readonly css: string;

  constructor(
    page: Page,
    private readonly selectors: Selectors,
  ) {
    this.css = page
      .elements('style')
      .filter(
        ({ attribs, parent }) =>
          attribs.media !== 'print' && !(parent && 'name' in parent && parent.name === 'noscript'),
      )
      .map((sheet) => textOf(sheet, MAX_CSS_LENGTH))
      .join('\n')
      .slice(0, MAX_CSS_LENGTH);
  }

  of(element: Element): ComputedStyle {
    let style = this.computed.get(element);
    if (!style) this.computed.set(element, (style = this.compute(element)));
    return style;
  }

  /** The selectors' keys of the rules whose `content` passes a test. */
  keysGenerating(isWanted: (content: string) => boolean): string[] {
    const generates = ({ rule: { target, body } }: { rule: Rule }): boolean =>
      target !== 'self' && isWanted(readDeclarations(body).content ?? '');
    return [...this.index()].filter(([, rules]) => rules.some(generates)).map(([key]) => key);
  }

  private compute(element: Element): ComputedStyle {
    const style = defaultStyle(element);
    const matching = [];
    for (const key of this.selectors.keysOf(element)) {
      for (const { rule, order } of this.index().get(key) ?? []) {
        if (this.triesLeft-- <= 0) break;
        style.isRevealable ||= rule.target === 'self' && /^[#.]/.test(key) && SHOWS.test(rule.body);
        if (!rule.isConditional && this.selectors.matches(element, rule.selector))
          matching.push({ ...rule, order });
      }
    }
    matching.sort((a, b) => weightOf(a.selector) - weightOf(b.selector) || a.order - b.order);
    for (const { target, body } of matching) {
      const declared = readDeclarations(body);
      if (target === 'self') Object.assign(style, declared);
      else if (declared.content) style[target] = generatedText(declared.content, element.attribs);
    }
    return element.attribs.style ? Object.assign(style, readDeclarations(element.attribs.style)) : style;
  }

  private index(): Index {
    if (this.rulesByKey) return this.rulesByKey;
    const index: Index = new Map();
    for (const [order, rule] of readStylesheet(this.css).entries()) {
      const key = subjectKeyOf(rule.selector);
      const rules = index.get(key) ?? [];
      if (rules.length < MAX_RULES_PER_KEY) rules.push({ rule, order });
      index.set(key, rules);
    }
    return (this.rulesByKey = index);
  }
}
