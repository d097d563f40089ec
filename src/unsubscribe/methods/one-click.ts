import { postForm } from '../network/form-post.js';
import type { Network } from '../network/network.js';
import { failed, type Outcome } from './outcome.js';

/** RFC 8058. A sender must not redirect, so a redirect is not followed and proves nothing. */
export async function oneClick(network: Network, url: string, signal?: AbortSignal): Promise<Outcome> {
  const response = await postForm(network, url, { 'List-Unsubscribe': 'One-Click' }, signal);
  response.destroy();
  const code = response.statusCode ?? 0;
  if (code >= 200 && code < 300)
    return { status: 'success', detail: `The sender accepted it (HTTP ${code}).` };
  if (code >= 300 && code < 400)
    return { status: 'unconfirmed', detail: `The sender redirected (HTTP ${code}).` };
  return failed(`The sender answered HTTP ${code}.`);
}
