/** Calls the server. A file is sent as it is, and any other body as JSON. An error's message is for the screen. */
export async function call<Answer>(
  method: string,
  path: string,
  body?: object,
  signal?: AbortSignal,
): Promise<Answer> {
  const isFile = body instanceof Blob;
  const response = await fetch(path, {
    method,
    signal,
    body: isFile ? body : JSON.stringify(body),
    headers: body && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' },
  }).catch(() => {
    signal?.throwIfAborted();
    throw new Error(
      'leadsieve does not answer. Start it again: your lists are kept, and go on by themselves.',
    );
  });
  if (response.status === 401) location.reload();
  if (response.status === 204) return undefined as Answer;
  const answer: unknown = await response.json();
  if (response.ok) return answer as Answer;
  const { cause, fix } = (answer as { error: { cause: string; fix: string } }).error;
  throw new Error(`${cause} ${fix}`);
}

/** A path with those of the parameters that are set. */
export function withQuery(
  path: string,
  query: Record<string, string | number | boolean | undefined>,
): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text ? `${path}?${text}` : path;
}

/** Runs `update` for as long as the page is open: every second while it says that something is going on. */
export function keepCurrent(update: () => Promise<boolean>): () => void {
  let wake = (): void => undefined;
  void (async () => {
    for (;;) {
      const woken = new Promise<void>((resolve) => (wake = resolve));
      const isBusy = await update();
      await Promise.race([woken, new Promise((resolve) => setTimeout(resolve, isBusy ? 1000 : 5000))]);
    }
  })();
  addEventListener('pageshow', ({ persisted }) => persisted && wake());
  return () => wake();
}
