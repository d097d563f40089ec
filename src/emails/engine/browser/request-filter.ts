import type { CDPSession } from 'playwright';

/** Launch flags turn images and fonts off. Scripts and data are not intercepted, since that slows each request. */
const INTERCEPTED = ['Document', 'Stylesheet', 'Media', 'Image'] as const;

/** Keeps from a tab what cannot put an address on its page. `admits` decides on each document, framed or not. */
export async function filterRequests(
  devtools: CDPSession,
  admits: (url: string, frameId: string) => boolean,
): Promise<void> {
  devtools.on('Fetch.requestPaused', ({ requestId, resourceType, request, frameId }) => {
    const answer = (): Promise<unknown> => {
      if (resourceType === 'Document' && admits(request.url, frameId))
        return devtools.send('Fetch.continueRequest', { requestId });
      if (resourceType !== 'Stylesheet')
        return devtools.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
      // Empty, not refused: an app that loads its styles by script stops when they fail.
      const responseHeaders = [
        { name: 'content-type', value: 'text/css' },
        { name: 'access-control-allow-origin', value: '*' },
      ];
      return devtools.send('Fetch.fulfillRequest', {
        requestId,
        responseCode: 200,
        responseHeaders,
        body: '',
      });
    };
    answer().catch(() => undefined);
  });
  await devtools.send('Fetch.enable', { patterns: INTERCEPTED.map((resourceType) => ({ resourceType })) });
}
