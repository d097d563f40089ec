import { type JsonLdBlock, jsonLdBlocks } from '../../../shared/json-ld.js';
import type { EmailDetail } from '../../result/email-detail.js';
import type { Page } from '../html/page.js';
import type { PageView } from './emails/page-view.js';

/** One page as the fields see it. What several of them need is worked out once. */
export class FieldSource {
  readonly page: Page;
  readonly jsonLd: JsonLdBlock[];

  constructor(
    readonly view: PageView,
    /** The business's addresses on this page. */
    readonly emails: readonly EmailDetail[],
  ) {
    this.page = view.page;
    this.jsonLd = jsonLdBlocks(this.page.elements('script'));
  }
}
