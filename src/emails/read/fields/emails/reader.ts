import type { AnyNode } from 'domhandler';
import type { Doubt } from './doubts.js';
import type { PageView } from './page-view.js';

/** Something on a page that may hold addresses. It is validated later, so a reader only has to decode. */
export interface Sighting {
  /** A `mailto:` URL, or any text. */
  text: string;
  node: AnyNode;
  /** Where it stands in the visible text, if it was read from there. */
  offset?: number;
  /** The cloak that it turned out to wear, if its reader is a plain one. */
  cloak?: string;
  /** Why it is no address of anyone's, where only its reader can tell. */
  flaw?: string;
  /** Why it may be wrong, where only its reader can tell. */
  doubt?: Doubt;
  /** What structured data says of the place that it belongs to. */
  place?: string;
  /** Whose it is, where only its reader can tell. */
  thirdParty?: string;
  /** Set where a page keeps strangers' addresses too, so that only the business's own domain counts. */
  ownDomainOnly?: boolean;
}

/** One way in which pages carry addresses. */
export interface Reader {
  /** The `method` of what it finds. */
  method: string;
  read(view: PageView): Iterable<Sighting>;
}
