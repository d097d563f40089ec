import type { AnyNode, Element } from 'domhandler';
import { type Page, textOf } from './page.js';
import { Panels } from './panels.js';
import type { Styles } from './styles.js';
import { BLOCK_TAGS } from './tags.js';
import { elementsUnder, lineage, namesOf } from './traversal.js';
import { type Effect, isUnshown } from './visible-text.js';

/** Hidden by a linked stylesheet, if not by the page's own. */
const HONEYPOT_NAME = /honey-?_?pot(?![a-z-])|spam-?_?(?:trap|falle)|bot-?_?trap/i;
/** What a site builder or a plugin keeps in the page but shows on no screen: a template's own text, or filler. */
const SWITCHED_OFF =
  /w-condition-invisible|cmplz-fmail-domain|elementor-hidden-desktop.*elementor-hidden-tablet.*elementor-hidden-(?:mobile|phone)/;
const DECOY_NAME = /decoy|(?<![a-z])(?:hp|trap)(?![a-z])/i;
const DECOY_WORDS =
  /spam-?\s?(?:trap|falle)|honey\s?pot|(?:do not|don.t|never) (?:e-?mail|write|use|send)|nicht anschreiben/i;
/** These hide the whole page until it has loaded, or were never meant to be seen. */
const NEVER_A_DECOY = /^(?:html|head|body|script|meta|link|area)$/;
/** A decoy is a line or two. More than this is content that waits for its turn. */
const LONGEST_DECOY = 250;
const MOST_DECOY_ELEMENTS = 6;
const MAX_ANCESTORS = 64;
const LONGEST_REVERSED = 600;

/** Tells what a visitor can get to see from what is hidden for good. */
export class Visibility {
  private readonly concealed = new Map<Element, boolean>();
  private readonly panels: Panels;

  constructor(
    page: Page,
    private readonly styles: Styles,
  ) {
    this.panels = new Panels(page.html);
  }

  /** True for a node that no click, hover or screen size would show. */
  isConcealed(node: AnyNode): boolean {
    return lineage(node, MAX_ANCESTORS).some((element) => this.conceals(element));
  }

  /** How an element's styles change the way that it reads, if they do. */
  effectOf(element: Element): Effect | undefined {
    if (this.conceals(element)) return { omitted: true };
    const { hidden, block, rightToLeft, overridesBidi, before, after } = this.styles.of(element);
    const isBlock = BLOCK_TAGS.has(element.name);
    const separate = hidden || (block ?? isBlock);
    const reversed =
      rightToLeft && overridesBidi && textOf(element, LONGEST_REVERSED).length < LONGEST_REVERSED;
    // Icon fonts generate characters of a private range, which are no text.
    const generates = /[\w@.]/.test(`${before ?? ''}${after ?? ''}`);
    return reversed || generates || separate !== isBlock ? { separate, reversed, before, after } : undefined;
  }

  private conceals(element: Element): boolean {
    let conceals = this.concealed.get(element);
    if (conceals === undefined) this.concealed.set(element, (conceals = this.decide(element)));
    return conceals;
  }

  private decide(element: Element): boolean {
    const { name, attribs } = element;
    if (NEVER_A_DECOY.test(name)) return false;
    const names = namesOf(element);
    if (SWITCHED_OFF.test(names)) return true;
    const { hidden, faint, isRevealable } = this.styles.of(element);
    const isHoneypot = HONEYPOT_NAME.test(names);
    if (!hidden && !faint && !isHoneypot && !(name === 'template' && isUnshown(element))) return false;

    const text = textOf(element, LONGEST_DECOY * 5).replace(/\s+/g, ' ');
    const inner = elementsUnder(element, MOST_DECOY_ELEMENTS * 10);
    if (text.length > LONGEST_DECOY || inner.length > MOST_DECOY_ELEMENTS) return false;
    if (isHoneypot || DECOY_NAME.test(names) || DECOY_WORDS.test(text)) return true;
    // One hidden word with no address in it is filler, whatever it is called.
    const isFiller =
      name !== 'a' &&
      !BLOCK_TAGS.has(name) &&
      inner.length === 0 &&
      /^\S+$/.test(text) &&
      !/@.+\./.test(text);
    // A child can set its size and visibility anew, but cannot come back onto the screen.
    // A block waits for its animation, and a picture needs no font.
    const isTransparent = /opacity/i.test(attribs.style ?? '');
    const isRestyled = inner.some(
      ({ name: tag, attribs: own }) =>
        'class' in own || 'style' in own || tag === 'img' || (isTransparent && BLOCK_TAGS.has(tag)),
    );
    const isIcon = name === 'a' && lineage(element, 3).some((each) => /social/i.test(namesOf(each)));
    if (faint && !hidden && (isRestyled || isIcon) && !/-\d{4}/.test(attribs.style ?? '')) return false;
    return isFiller || (!isRevealable && !this.panels.has(element));
  }
}
