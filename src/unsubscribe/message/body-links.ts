import { Parser } from 'htmlparser2';
import { fold, POINTER, PREFERENCES, UNSUBSCRIBE } from './vocabulary.js';

interface Anchor {
  href: string;
  label: string;
  /** The words of its sentence on each side, as far as the next link. */
  before: string;
  after: string;
}

const REACH = 160;
/** A longer label is a headline that happens to use the word. */
const LONGEST_LABEL = 100;
/** The parser's cost per tag grows with the depth, so at this one it starts afresh. */
const DEEPEST = 500;
const BLOCK = /^(p|div|td|tr|li|table|h\d)$/;
const SENTENCE_END = /[.!|]\s|[。|]/;
const UNSUBSCRIBE_URL = /unsub|opt[-_]?out/i;
const BARE_URI = /(?:https?:\/\/|mailto:)[^\s<>"\])]+/gi;

function anchorsInHtml(html: string): Anchor[] {
  const anchors: Anchor[] = [];
  let open: Anchor | undefined;
  let previous: Anchor | undefined;
  let recent = '';
  let isCode = false;
  let depth = 0;
  const endBlock = (): void => void ([previous, recent] = [undefined, '']);
  const parser = new Parser({
    onopentag(name, { href, alt }) {
      depth++;
      isCode = name === 'style' || name === 'script';
      if (name === 'a' && href)
        anchors.push((open = { href: href.trim(), label: '', before: recent, after: '' }));
      else if (name === 'img' && open) open.label += ` ${alt ?? ''} `;
      else if (name === 'br') recent += ' ';
      else if (BLOCK.test(name)) endBlock();
    },
    ontext(raw) {
      if (isCode) return;
      const text = raw.replace(/\s+/g, ' ');
      if (open) return void (open.label += text);
      recent = (recent + text).slice(-REACH);
      if (previous && previous.after.length < REACH) previous.after += text.slice(0, REACH);
    },
    onclosetag(name) {
      depth--;
      isCode = false;
      if (name === 'a') [previous, open, recent] = [open, undefined, ''];
      else if (BLOCK.test(name)) endBlock();
    },
  });
  for (const [piece] of html.matchAll(/[^]{1,4096}[^<]*/g)) {
    if (depth > DEEPEST) {
      parser.reset();
      depth = 0;
    }
    parser.write(piece);
  }
  parser.end();
  return anchors;
}

function anchorsInText(text: string): Anchor[] {
  let end = 0;
  return [...text.matchAll(BARE_URI)].map(({ 0: uri, index }) => {
    const paragraphs = text.slice(Math.max(end, index - REACH), index).split(/\n\s*\n(?=\s*\S)/);
    end = index + uri.length;
    return { href: uri.replace(/[.,;]$/, ''), label: '', before: paragraphs.at(-1) ?? '', after: '' };
  });
}

/** How surely a link unsubscribes: 0 for not at all. */
function certainty({ href, label, before, after }: Anchor): number {
  const words = fold(label);
  const isAddress = /^(https?:|www\.|\S+@)/.test(words);
  if (!isAddress && words.length > LONGEST_LABEL) return 0;
  if (!isAddress && UNSUBSCRIBE.test(words)) return 4;
  const isMute = !words || isAddress || POINTER.test(words);
  const sentence = `${before.split(SENTENCE_END).at(-1)} ${after.split(SENTENCE_END)[0]}`;
  if (isMute && UNSUBSCRIBE.test(fold(sentence))) return 3;
  if (isMute && UNSUBSCRIBE_URL.test(href)) return 2;
  return PREFERENCES.test(words) ? 1 : 0;
}

/** The unsubscribe links of a body, the surest first. Among equals the last comes first: it is the footer's. */
export function findBodyLinks({ html, text }: { html?: string; text?: string }): string[] {
  const ranked = (html ? anchorsInHtml(html) : anchorsInText(text ?? ''))
    .map((anchor) => ({ href: anchor.href, rank: certainty(anchor) }))
    // Writing to an address is right only where the mail plainly asks for it.
    .filter(({ href, rank }) => rank > (/^mailto:/i.test(href) ? 2 : 0))
    .reverse()
    .sort((a, b) => b.rank - a.rank);
  // Receipts and security alerts have a settings link too, so one alone offers nothing.
  if (ranked[0]?.rank === 1) return [];
  return [...new Set(ranked.map(({ href }) => href))];
}
