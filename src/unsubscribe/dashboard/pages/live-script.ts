import { createHash } from 'node:crypto';

/**
 * The dashboard's only script. While an attempt is under way, it swaps the parts marked `data-live` for fresh
 * ones. A reload would take the focus away.
 */
export const LIVE_SCRIPT = `
const parts = (page) => [...page.querySelectorAll('[data-live]')];
async function refresh() {
  const fresh = await fetch(location.href).then((answer) => answer.text()).catch(() => undefined);
  if (fresh === undefined) return setTimeout(refresh, 5000);
  const page = new DOMParser().parseFromString(fresh, 'text/html');
  if (parts(page).length !== parts(document).length) return location.reload();
  parts(document).forEach((part, index) => {
    const { innerHTML, ariaDisabled } = parts(page)[index];
    if (part.innerHTML !== innerHTML) part.innerHTML = innerHTML;
    part.ariaDisabled = ariaDisabled;
  });
  if (page.scripts.length > 0) setTimeout(refresh, 1000);
}
setTimeout(refresh, 500);
`;

/** For the Content-Security-Policy, which lets no other script run. */
export const LIVE_SCRIPT_HASH = `'sha256-${createHash('sha256').update(LIVE_SCRIPT).digest('base64')}'`;
