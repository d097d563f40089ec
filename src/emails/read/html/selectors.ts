import type { CheerioAPI } from 'cheerio';
import { load } from 'cheerio/lib/slim';
import { isTraversal, parse, type Selector, SelectorType } from 'css-what';
import type { Element } from 'domhandler';
import type { Page } from './page.js';
import { classesOf, lineage } from './traversal.js';

const MAX_MATCHES = 300;
const [MAX_SEARCHES, MAX_SEARCHED, MAX_FOUND] = [20, 20_000, 20];
const PLAIN = /^[\w#.[\]="' >-]{1,80}$/;
/** Matching backtracks once for each combinator, over all of an element's ancestors. */
const MAX_COMBINATORS = 3;
const MAX_DEPTH = 40;
const MAX_SIBLINGS = 1000;
/** The other pseudo-classes search a subtree or depend on what the visitor does. */
const STRUCTURAL = /^(?:nth-|first-|last-|only-|root$)/;

/** What an element offers to selectors: its tag, id, classes and attribute names. */
export function keysOf(element: Element): string[] {
  const { name, attribs } = element;
  const classes = classesOf(element).map((each) => `.${each}`);
  const attributes = Object.keys(attribs).slice(0, 20);
  return [
    '*',
    name,
    ...classes,
    ...(attribs.id ? [`#${attribs.id}`] : []),
    ...attributes.map((each) => `[${each}`),
  ];
}

/** One key that an element must have for a selector to match it. Quick, since every rule is asked. */
export function subjectKeyOf(selector: string): string {
  const bare = /[([]/.test(selector) ? selector.replace(/\([^()]*\)|[~|^$*]?=[^[\]]*\]/g, '') : selector;
  const subject = bare.split(/[\s>+~]/).at(-1) ?? '';
  return (
    (/[#.][\w-]+/.exec(subject) ?? /\[[\w-]+/.exec(subject))?.[0] ??
    /^\w+/.exec(subject)?.[0].toLowerCase() ??
    '*'
  );
}

function mayHave({ name, attribs }: Element, key: string): boolean {
  const word = key.slice(1);
  if (key.startsWith('#')) return attribs.id === word;
  if (key.startsWith('.')) return attribs.class?.includes(word) ?? false;
  return key.startsWith('[') ? word in attribs : name === key;
}

function keyOfToken(token: Selector): string {
  if (token.type === SelectorType.Tag) return token.name.toLowerCase();
  if (token.type !== SelectorType.Attribute) return '*';
  if (token.ignoreCase !== 'quirks') return `[${token.name}`;
  return (token.name === 'id' ? '#' : '.') + token.value;
}

function isCheap(token: Selector): boolean {
  if (token.type !== SelectorType.Pseudo) return token.type !== SelectorType.PseudoElement;
  if (!Array.isArray(token.data)) return STRUCTURAL.test(token.name);
  return token.name === 'not' && token.data.flat().every((inner) => isCheap(inner) && !isTraversal(inner));
}

/** The keys that a selector needs on an element or around it, or undefined if it is not worth matching. */
function needsOf(selector: string): string[] | undefined {
  try {
    const [tokens = []] = parse(selector);
    const siblings = tokens.filter(({ type }) => type === SelectorType.Sibling).length;
    if (!tokens.every(isCheap) || tokens.filter(isTraversal).length + siblings > MAX_COMBINATORS)
      return undefined;
    // What comes before `+` or `~` describes a sibling.
    const last = tokens.findLastIndex(
      ({ type }) => type === SelectorType.Sibling || type === SelectorType.Adjacent,
    );
    return tokens.slice(last + 1).map(keyOfToken);
  } catch {
    // Browsers too skip a selector that they cannot parse.
    return undefined;
  }
}

/** CSS selectors over a page's tree. Cheerio is set up only if the page needs it. */
export class Selectors {
  private api: CheerioAPI | undefined;
  private matchesLeft = MAX_MATCHES;
  private searchesLeft = MAX_SEARCHES;
  private readonly needs = new Map<string, string[] | undefined>();
  private readonly keys = new Map<Element, Set<string>>();

  constructor(private readonly page: Page) {}

  get $(): CheerioAPI {
    return (this.api ??= load(this.page.document));
  }

  /** Whether one of the page's own selectors matches. Those cannot be trusted to be quick, or valid. */
  matches(element: Element, selector: string): boolean {
    if (/^[#.]?[\w-]+$/.test(selector))
      return this.keysOf(element).has(selector) || element.name === selector.toLowerCase();
    if (this.matchesLeft <= 0) return false;
    if (!this.needs.has(selector)) this.needs.set(selector, needsOf(selector));
    const around = lineage(element, MAX_DEPTH);
    const isPossible = this.needs
      .get(selector)
      ?.every((key) => around.some((each) => this.keysOf(each).has(key)));
    const isCrowded =
      around.length === MAX_DEPTH || around.some(({ children }) => children.length > MAX_SIBLINGS);
    if (!isPossible || isCrowded) return false;
    this.matchesLeft--;
    try {
      return this.$(element).is(selector);
    } catch {
      return false;
    }
  }

  /** The first few elements that a page's script asks for, if its selector is a plain one. */
  find(selector: string): Element[] {
    if (!PLAIN.test(selector) || this.searchesLeft-- <= 0) return [];
    const key = subjectKeyOf(selector);
    const candidates = this.page.all.slice(0, MAX_SEARCHED).filter((element) => mayHave(element, key));
    return candidates.slice(0, MAX_FOUND).filter((element) => this.matches(element, selector));
  }

  keysOf(element: Element): ReadonlySet<string> {
    let keys = this.keys.get(element);
    if (!keys) this.keys.set(element, (keys = new Set(keysOf(element))));
    return keys;
  }
}
