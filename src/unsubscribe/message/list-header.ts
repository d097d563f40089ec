import { decodeWords } from 'postal-mime';

const BARE_URI = /(?:https?:\/\/|mailto:)(?:(?!,\s*(?:https?|mailto):)[^\s<>"])+/gi;

/** Splits a header into what stands in angle brackets and what stands outside them. Comments are dropped. */
function split(value: string): { bracketed: string[]; outside: string } {
  const bracketed: string[] = [];
  let outside = '';
  let commentDepth = 0;
  for (let at = 0; at < value.length; at++) {
    const char = value.charAt(at);
    if (commentDepth > 0) {
      if (char === '\\') at++;
      else if (char === '(') commentDepth++;
      else if (char === ')') commentDepth--;
    } else if (char === '(') {
      commentDepth = 1;
      outside += ' ';
    } else if (char === '<') {
      const close = value.indexOf('>', at);
      const end = close === -1 ? value.length : close;
      bracketed.push(value.slice(at + 1, end));
      outside += ' ';
      at = end;
    } else outside += char;
  }
  return { bracketed, outside };
}

/** Whitespace in a URI comes from folding, except in a mailto's fields, where senders mean it. */
function withoutWhitespace(uri: string): string {
  const query = /^\s*mailto:/i.test(uri) ? uri.indexOf('?') : -1;
  if (query === -1) return uri.replace(/\s+/g, '');
  const fields = uri.slice(query).replace(/\r?\n\s*/g, '');
  return uri.slice(0, query).replace(/\s+/g, '') + fields.trimEnd().replace(/\s+/g, '%20');
}

/** The URIs of an RFC 2369 header, as real mail writes it: folded, RFC 2047-encoded or without brackets. */
export function parseListHeader(value: string): string[] {
  const { bracketed, outside } = split(decodeWords(value));
  const unfolded = outside.replace(/\r?\n\s*(https?:|mailto:)?/gi, (_fold, scheme?: string) =>
    scheme ? ` ${scheme}` : '',
  );
  const bare = (unfolded.match(BARE_URI) ?? []).map((uri) => uri.replace(/[,;]$/, ''));
  return [...bracketed.map(withoutWhitespace), ...bare].filter(Boolean);
}

export function announcesOneClick(postHeader: string): boolean {
  return /^List-Unsubscribe=One-Click$/i.test(decodeWords(postHeader).replace(/\s+/g, ''));
}
