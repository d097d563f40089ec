/**
 * Runs inside the page, so it can use nothing from around it. Gives the document's HTML with its open shadow
 * roots and same-origin frames, and tells `onRoot` of each of those.
 */
export function serialise(top: Document, onRoot: (root: Node) => void, depth = 0): string {
  const roots: (Document | ShadowRoot)[] = [top];
  const shadowRoots: ShadowRoot[] = [];
  let frames = '';
  for (const root of roots) {
    onRoot(root);
    for (const { shadowRoot } of root.querySelectorAll('*')) {
      if (!shadowRoot) continue;
      roots.push(shadowRoot);
      shadowRoots.push(shadowRoot);
    }
    for (const frame of depth < 2 ? root.querySelectorAll<HTMLIFrameElement>('iframe, frame, object') : []) {
      const framed = frame.contentDocument;
      if (framed?.body?.hasChildNodes() && frame.clientWidth > 0)
        frames += `<div>${serialise(framed, onRoot, depth + 1)}</div>`;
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
