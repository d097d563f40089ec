import type { Page } from '../html/page.js';

const DATA_BLOCK = /json|template|html|xml|plain|importmap|speculationrules/i;
const SELF_STARTING_HANDLER = /\son(load|error|pageshow)\s*=/i;

/** False when the page runs no script, so that a browser would show just what its HTML says. */
export function runsScripts(page: Page): boolean {
  return (
    page.elements('script').some(({ attribs }) => !DATA_BLOCK.test(attribs.type ?? '')) ||
    SELF_STARTING_HANDLER.test(page.html)
  );
}
