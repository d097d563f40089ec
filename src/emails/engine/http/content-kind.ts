const STREAM_OR_FILE =
  /^\s*(audio|video|image|font|multipart)\/|^\s*(application\/(pdf|zip|gzip|ogg|vnd\.)|text\/event-stream)/i;
const PAGE_TYPE = /html|^\s*text\/plain/i;
const MARKUP = /<(!doctype html|html|head|body|meta|title|div|script|p|a|h1|table|frameset)[\s>]/i;

/** True for a type whose body is not worth downloading. */
export function isStreamOrFile(contentType = ''): boolean {
  return STREAM_OR_FILE.test(contentType);
}

/** Servers send pages with no type or an odd one, and files as `text/html`, so the content has a say. */
export function isPage(head: string, contentType = ''): boolean {
  if (MARKUP.test(head)) return true;
  return (
    (contentType === '' || PAGE_TYPE.test(contentType)) && !head.includes('\0') && !head.startsWith('%PDF')
  );
}
