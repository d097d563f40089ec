import { z } from 'zod';

export const snapshotSchema = z.object({
  html: z.string(),
  /** What looks like an address in it, to tell the next change by. */
  hints: z.string(),
  /** The part of the watch that it used up. */
  watchedMs: z.number(),
});

export type Snapshot = z.infer<typeof snapshotSchema>;

/**
 * Runs inside the page, so it can use nothing from around it. Waits until something new looks like an
 * address, or `watchMs` are over, and returns the page as it then is.
 *
 * Time is counted in the page's own ticks: a busy machine makes the watch longer, not shallower.
 */
export async function nextSnapshot(
  watchMs: number,
  knownHints: string,
  mostChars: number,
): Promise<Snapshot> {
  const TICK_MS = 100;
  const SCROLL_AT_MS = 1000;
  let hasChanged = true;
  const observer = new MutationObserver(() => (hasChanged = true));
  const observe = (root: Node): void =>
    observer.observe(root, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['href'],
    });

  function serialise(top: Document, depth: number): string {
    const roots: (Document | ShadowRoot)[] = [top];
    const shadowRoots: ShadowRoot[] = [];
    let frames = '';
    for (const root of roots) {
      observe(root);
      for (const element of root.querySelectorAll('*')) {
        if (element.shadowRoot) {
          roots.push(element.shadowRoot);
          shadowRoots.push(element.shadowRoot);
        }
        const framed =
          depth < 2 && 'contentDocument' in element ? (element.contentDocument as Document | null) : null;
        if (framed?.body && element.clientWidth > 0) frames += `<div>${serialise(framed, depth + 1)}</div>`;
      }
    }
    // A frame's links would otherwise be resolved against the top page.
    for (const link of depth > 0 ? top.links : [])
      if (link.getAttribute('href') !== link.href) link.setAttribute('href', link.href);
    const element = depth === 0 ? top.documentElement : top.body;
    if (!element) return '';
    return (
      (shadowRoots.length > 0 && element.getHTML ? element.getHTML({ shadowRoots }) : element.outerHTML) +
      frames
    );
  }

  function hintsIn(html: string): string {
    const hints = new Set<string>();
    for (const { index } of html.matchAll(/@(?!\dx\.)[\p{L}\d-]{1,63}\.\p{L}/gu)) {
      if (hints.add(html.slice(Math.max(0, index - 12), index + 12)).size >= 200) break;
    }
    return [...hints].join();
  }

  try {
    for (let watchedMs = 0, restTicks = 0; ; restTicks--) {
      const isOver = watchedMs >= watchMs;
      if (isOver || (hasChanged && restTicks <= 0)) {
        const startMs = performance.now();
        hasChanged = false;
        const html = serialise(document, 0).slice(0, mostChars);
        const hints = hintsIn(html);
        // Half a document could end in half an address.
        const isNew = hints !== knownHints && document.readyState !== 'loading';
        if (isOver || isNew) return { html, hints, watchedMs };
        hasChanged = hints !== knownHints;
        // A large page that never rests gets a twentieth of the time, at most.
        restTicks = Math.ceil(((performance.now() - startMs) * 20) / TICK_MS);
      }
      await new Promise((resolve) => setTimeout(resolve, TICK_MS));
      // Footers and widgets often load only when they come into view.
      if (watchedMs >= SCROLL_AT_MS && scrollY === 0)
        scrollTo({ top: document.documentElement?.scrollHeight, behavior: 'instant' });
      watchedMs += document.readyState === 'loading' ? TICK_MS / 4 : TICK_MS;
    }
  } finally {
    observer.disconnect();
  }
}
