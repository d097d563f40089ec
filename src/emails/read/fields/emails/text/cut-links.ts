import { type AnyNode, type Element, isTag } from 'domhandler';
import { getPublicSuffix } from 'tldts';
import { textOf } from '../../../html/page.js';
import { BLOCK_TAGS } from '../../../html/tags.js';
import { lineage } from '../../../html/traversal.js';

const isInline = (node: AnyNode): boolean => !isTag(node) || !BLOCK_TAGS.has(node.name);

/** The text that follows a link on its own line, through the spans that editors wrap both in. */
function textAfter(link: Element): string {
  const wrapper = lineage(link, 4).find((element) => element.next || !isInline(element));
  const next = wrapper && isInline(wrapper) ? wrapper.next : null;
  return next && isInline(next) ? textOf(next, 4) : '';
}

/** True for a link that ends inside its address's suffix, as in `<a>info@acme.co</a>.uk`. */
export function endsEarly(link: Element): boolean {
  const [tail] = /^\.?[a-z]{1,2}(?!\p{L})/u.exec(textAfter(link)) ?? [];
  if (!tail) return false;
  const [, domain, ending] = /@([\w.-]+\.([a-z]+))$/.exec(textOf(link, 300)) ?? [];
  return !!domain && getPublicSuffix(domain + tail) === ending + tail;
}
