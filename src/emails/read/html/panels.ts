import { type Element, isTag } from 'domhandler';
import { elementsUnder, lineage, namesOf } from './traversal.js';

const PANEL_NAME =
  /(?<![a-z])tabs?(?![a-z])|tab-?(?:pane|content)|accord|collaps|modal|pop-?(?:up|over)|lightbox|fancybox|dialog|menu|nav|drop-?down|off-?canvas|drawer|slide|carousel|toggle|panel|overlay|spoiler|tooltip|reveal|expand|flyout|sidebar|answer|mobile|desktop|tablet|animat|fade|wow|lang|vcard|elementor-invisible|waypoint|tp-caption|(?<![a-z])(?:pum-|S:[\da-f])|(?:(?<![a-z])(?:sm|md|lg|xx?l)|\])[:-](?:block|inline|flex|grid|table)/i;
/** Attributes by which a script library ties an element to its control, or to an animation. */
const PANEL_ATTRIBUTE =
  /^(?:aria-labelledby|aria-modal|popover|itemprop|itemscope|x-|v-|ng-|data-(?:w-|aos|framer|anim|state|tab|toggle|bs-|lang|bind))/;
const CONTROL_ATTRIBUTE = /^(?:onclick|aria-expanded|aria-controls|data-(?:bs-)?toggle)$/;
const MAX_ID_SEARCHES = 20;

function isNamedAsPanel(element: Element): boolean {
  return (
    element.name !== 'body' &&
    element.name !== 'html' &&
    PANEL_NAME.test(`${element.name} ${namesOf(element)}`)
  );
}

function followsControl({ prev }: Element): boolean {
  const sibling = prev && !isTag(prev) ? prev.prev : prev;
  if (!sibling || !isTag(sibling)) return false;
  return (
    sibling.name === 'button' || Object.keys(sibling.attribs).some((name) => CONTROL_ATTRIBUTE.test(name))
  );
}

/** Knows the hidden elements that a visitor can open: tabs, accordions, menus and lightboxes. */
export class Panels {
  private idSearchesLeft = MAX_ID_SEARCHES;

  constructor(private readonly html: string) {}

  has(element: Element): boolean {
    return (
      lineage(element, 3).some(isNamedAsPanel) ||
      Object.keys(element.attribs).some((name) => PANEL_ATTRIBUTE.test(name)) ||
      followsControl(element) ||
      // A lightbox takes its content out of a hidden wrapper.
      [element, ...elementsUnder(element, 2)].some(({ attribs }) => this.isReferredTo(attribs.id))
    );
  }

  /** Whether a link, a control or a script names this id. A rule in a stylesheet does not count. */
  private isReferredTo(id: string | undefined): boolean {
    if (!id || !/^[\w-]{1,80}$/.test(id) || this.idSearchesLeft-- <= 0) return false;
    return new RegExp(`(?<!\\s(?:id|class|name)=)["']#?${id}["']|inlineId=${id}`).test(this.html);
  }
}
