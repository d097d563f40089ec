import { type CheerioAPI, load } from 'cheerio/lib/slim';
import type { Element } from 'domhandler';
import { generatedText, readDeclarations, type Style } from './declarations.js';
import { type Page, textOf } from './page.js';
import { readStylesheet, type Rule } from './stylesheet.js';
import { classesOf } from './traversal.js';

export interface ComputedStyle extends Style {
  before?: string;
  after?: string;
}

const MAX_CSS_LENGTH = 1_000_000;
const MAX_RULES_PER_KEY = 40;
const MAX_SELECTOR_MATCHES = 400;
/** Selectors that search a subtree, backtrack or depend on what the visitor does. */
const UNMATCHABLE = /:(?:has|i?contains|hover|focus|active|target|checked)|::|~|\\|(?:[\s>+]+[^\s>+]+){5}/i;

/** The id, class or tag that an element must have for a selector to match it. */
function keyOf(selector: string): string {
  const subject = selector.replace(/\([^()]*\)|\[[^[\]]*\]/g, '').split(/[\s>+]/).at(-1) ?? '';
  return /[#.][\w-]+/.exec(subject)?.[0] ?? /^\w+/.exec(subject)?.[0].toLowerCase() ?? '*';
}

/** A close stand-in for specificity: ids, then classes and the like, then tags. */
function weightOf(selector: string): number {
  return (selector.split('#').length - 1) * 100 + (selector.split(/[.:[]/).length - 1);
}

/** What a page's own CSS says about its elements. No stylesheet is read until an element is asked about. */
export class Styles {
  private readonly computed = new Map<Element, ComputedStyle>();
  private rulesByKey: Map<string, (Rule & { order: number })[]> | undefined;
  private cheerio: CheerioAPI | undefined;
  private matchesLeft = MAX_SELECTOR_MATCHES;
  readonly css: string;

  constructor(page: Page) {
    const sheets = page.elements('style').filter((sheet) => sheet.attribs.media !== 'print');
    this.css = sheets
      .filter(({ parent }) => !(parent && 'name' in parent && parent.name === 'noscript'))
      .map((sheet) => textOf(sheet, MAX_CSS_LENGTH))
      .join('\n')
      .slice(0, MAX_CSS_LENGTH);
  }

  of(element: Element): ComputedStyle {
    let style = this.computed.get(element);
    if (!style) this.computed.set(element, (style = this.compute(element)));
    return style;
  }

  /** The keys (`#id`, `.class` or tag) of the rules that generate content of this kind. */
  keysGenerating(content: RegExp): Set<string> {
    const entries = [...this.index()].filter(([, rules]) =>
      rules.some(({ style }) => content.test(style.content ?? '')),
    );
    return new Set(entries.map(([key]) => key));
  }

  private compute(element: Element): ComputedStyle {
    const { attribs, name } = element;
    const style: ComputedStyle = {};
    if ('hidden' in attribs && attribs.hidden !== 'until-found') style.hidden = true;
    if (name === 'bdo' && attribs.dir?.toLowerCase() === 'rtl') style.reversed = true;

    const rules = keysOf(element)
      .flatMap((key) => this.index().get(key) ?? [])
      .filter(({ selector }) => this.matches(element, selector))
      .sort((a, b) => weightOf(a.selector) - weightOf(b.selector) || a.order - b.order);
    for (const { target, style: declared } of rules) {
      if (target === 'self') Object.assign(style, declared);
      else if (declared.content) style[target] = generatedText(declared.content, attribs);
    }
    return attribs.style ? Object.assign(style, readDeclarations(attribs.style)) : style;
  }

  private index(): NonNullable<Styles['rulesByKey']> {
    if (this.rulesByKey) return this.rulesByKey;
    this.rulesByKey = new Map();
    for (const [order, rule] of readStylesheet(this.css).entries()) {
      const key = keyOf(rule.selector);
      const rules = this.rulesByKey.get(key) ?? [];
      if (rules.length < MAX_RULES_PER_KEY) this.rulesByKey.set(key, [...rules, { ...rule, order }]);
    }
    return this.rulesByKey;
  }

  private matches(element: Element, selector: string): boolean {
    // A lone id, class or tag has matched already, by its key.
    if (/^[#.]?[\w-]+$/.test(selector)) return true;
    if (UNMATCHABLE.test(selector) || this.matchesLeft-- <= 0) return false;
    this.cheerio ??= load('');
    try {
      return this.cheerio(element).is(selector);
    } catch {
      // Browsers too skip a selector that they cannot parse.
      return false;
    }
  }
}

export function keysOf(element: Element): string[] {
  const { name, attribs } = element;
  const classes = classesOf(element).map((each) => `.${each}`);
  return ['*', name, ...classes, ...(attribs.id ? [`#${attribs.id}`] : [])];
}
