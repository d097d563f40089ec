import { type JsonLdBlock, jsonLdBlocks } from '../../../shared/json-ld.js';
import type { EmailDetail } from '../../result/email-detail.js';
import type { Page } from '../html/page.js';
import type { PageView } from './emails/page-view.js';

/** One block of the visible text, without the space around it. */
export interface Line {
  text: string;
  /** Its offset in the visible text. */
  start: number;
}

/** Bounds the work on a page that is a directory or a book. */
const MOST_LINES = 3000;

function linesOf({ text }: FieldSource): Line[] {
  const lines = Array.from(text.matchAll(/\S[^\n]*/g), (match) => ({
    text: match[0].trimEnd(),
    start: match.index,
  }));
  // A page says who it is at its top and at its foot.
  if (lines.length > MOST_LINES) lines.splice(MOST_LINES / 2, lines.length - MOST_LINES);
  return lines;
}

/** One page as the fields see it. What several of them need is worked out once. */
export class FieldSource {
  readonly page: Page;
  /** The visible text, a line to each block. */
  readonly text: string;
  readonly jsonLd: JsonLdBlock[];
  private readonly results = new Map<unknown, unknown>();

  constructor(
    readonly view: PageView,
    /** The business's addresses on this page. */
    readonly emails: readonly EmailDetail[],
  ) {
    this.page = view.page;
    this.text = view.visible.text;
    this.jsonLd = jsonLdBlocks(this.page.elements('script'));
  }

  get lines(): readonly Line[] {
    return this.once(linesOf);
  }

  /** What `compute` gives for this page, however many fields ask. */
  once<Result>(compute: (source: FieldSource) => Result): Result {
    if (!this.results.has(compute)) this.results.set(compute, compute(this));
    return this.results.get(compute) as Result;
  }

  /** The content of the `<meta>` with this lower-case name or property. */
  meta(name: string): string | undefined {
    const isIt = (attribs: Record<string, string>): boolean =>
      (attribs.property ?? attribs.name ?? attribs['http-equiv'])?.toLowerCase() === name &&
      !!attribs.content?.trim();
    return this.page.elements('meta').find(({ attribs }) => isIt(attribs))?.attribs.content;
  }
}
