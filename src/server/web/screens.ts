/** The web app's screens by path. Both the server and the browser read this list. */
export const SCREENS = {
  start: /^\/$/,
  preview: /^\/new\/([\w-]+)$/,
  lists: /^\/lists$/,
  job: /^\/lists\/(\w+)$/,
  lookUp: /^\/lookup$/,
  doNotContact: /^\/do-not-contact$/,
  connect: /^\/connect$/,
};

export type ScreenName = keyof typeof SCREENS;

/** `id` is that of the job or the upload that the path names. */
export function screenAt(path: string): { name: ScreenName; id: string } | undefined {
  for (const [name, pattern] of Object.entries(SCREENS)) {
    const match = pattern.exec(path);
    if (match) return { name: name as ScreenName, id: match[1] ?? '' };
  }
  return undefined;
}
