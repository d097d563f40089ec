import { type AnyNode, type Element, isTag } from 'domhandler';
import { type Page, textOf } from './page.js';
import type { Styles } from './styles.js';
import { BLOCK_TAGS } from './tags.js';
import { elementsUnder, lineage, namesOf } from './traversal.js';
import { type Effect, isUnshown } from './visible-text.js';

const DECOY_NAME = /honey-?_?pot|spam-?_?(?:trap|falle)|bot-?_?trap|decoy|(?<![a-z])(?:hp|trap)(?![a-z])/i;
const DECOY_WORDS =
  /spam-?\s?(?:trap|falle)|honey\s?pot|(?:do not|don.t|never) (?:e-?mail|write|use|send)|nicht anschreiben/i;
const PANEL_NAME =
  /(?<![a-z])tabs?(?![a-z])|tab-?(?:pane|content)|accord|collaps|modal|pop-?(?:up|over)|lightbox|fancybox|dialog|menu|nav|drop-?down|off-?canvas|drawer|slide|carousel|toggle|panel|overlay|spoiler|tooltip|reveal|expand|flyout|sidebar|answer|mobile|desktop|tablet|animat|fade|wow|lang|vcard|(?:sm|md|lg|xl)[:-]/i;
/** Attributes by which a script library ties an element to its control, or to an animation. */
const PANEL_ATTRIBUTE =
  /^(?:aria-labelledby|aria-modal|popover|x-|v-|ng-|data-(?:w-|aos|framer|anim|state|tab|toggle|bs-|lang|bind))/;
const CONTROL_ATTRIBUTE = /^(?:onclick|aria-expanded|aria-controls|data-(?:bs-)?toggle)$/;
/** A decoy is a line or two. More than this is content that waits for its turn. */
const LONGEST_DECOY = 250;
const MOST_DECOY_ELEMENTS = 6;
const MAX_ID_SEARCHES = 30;
const MAX_ANCESTORS = 64;

/** Tells what a visitor can get to see from what is hidden for good. */
export class Visibility {
  private readonly concealed = new Map<Element, boolean>();
  private idSearchesLeft = MAX_ID_SEARCHES;

  constructor(
    private readonly page: Page,
    private readonly styles: Styles,
  ) {}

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
    const reversed = rightToLeft && overridesBidi && textOf(element, 600).length < 600;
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
    const { name } = element;
    if (name === 'html' || name === 'body' || name === 'head' || name === 'script' || name === 'meta')
      return false;
    const { hidden, faint, isRevealable } = this.styles.of(element);
    const isNamedDecoy = /honey-?_?pot(?![a-z-])|spam-?_?trap/i.test(namesOf(element));
    if (!hidden && !faint && !isNamedDecoy && !(name === 'template' && isUnshown(element))) return false;

    const text = textOf(element, LONGEST_DECOY + 1000).replace(/\s+/g, ' ');
    const inner = elementsUnder(element, 60);
    if (text.length > LONGEST_DECOY || inner.length > MOST_DECOY_ELEMENTS) return false;
    if (DECOY_NAME.test(namesOf(element)) || DECOY_WORDS.test(text)) return true;
    // Filler inside an address, whatever it is called.
    if (
      name !== 'a' &&
      inner.length === 0 &&
      !BLOCK_TAGS.has(name) &&
      !/\S@\S+\.\S|\s\S+\s/.test(text) &&
      text !== ''
    )
      return true;
    // A child may set its own size and visibility again.
    if (
      !hidden &&
      faint &&
      !this.isOffScreen(element) &&
      inner.some((child) => 'class' in child.attribs || 'style' in child.attribs)
    )
      return false;
    return !isRevealable && !this.isPanel(element);
  }

  private isOffScreen({ attribs }: Element): boolean {
    return /-\d{4}/.test(attribs.style ?? '');
  }

  private isPanel(element: Element): boolean {
    const [, parent, grandparent] = lineage(element, 3);
    const isNamed = (each?: Element): boolean =>
      each !== undefined &&
      each.name !== 'body' &&
      each.name !== 'html' &&
      PANEL_NAME.test(`${each.name} ${namesOf(each)}`);
    return (
      [element, parent, grandparent].some(isNamed) ||
      Object.keys(element.attribs).some((name) => PANEL_ATTRIBUTE.test(name)) ||
      followsControl(element) ||
      this.isReferredTo(element.attribs.id)
    );
  }

  /** Whether a link, a control or a script names this id. A rule in a stylesheet does not count. */
  private isReferredTo(id: string | undefined): boolean {
    if (!id || !/^[\w-]{1,80}$/.test(id) || this.idSearchesLeft-- <= 0) return false;
    return new RegExp(`(?<!\\sid=)["']#?${id}["']|inlineId=${id}`).test(this.page.html);
  }
}

function followsControl({ prev }: Element): boolean {
  const sibling = prev && !isTag(prev) ? prev.prev : prev;
  if (!sibling || !isTag(sibling)) return false;
  return (
    sibling.name === 'button' || Object.keys(sibling.attribs).some((name) => CONTROL_ATTRIBUTE.test(name))
  );
}
