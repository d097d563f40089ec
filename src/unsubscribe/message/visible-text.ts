import { Tokenizer } from 'htmlparser2';
import type { Message } from './message.js';

const LONGEST_HTML = 500_000;
const LONGEST_TEXT = 20_000;

/** By the tokenizer alone, whose cost does not grow with the depth of the markup. */
function textOfHtml(html: string): string {
  let text = '';
  let isCode = false;
  const ignore = (): void => undefined;
  const tokenizer = new Tokenizer(
    {},
    {
      onopentagname(start, end) {
        isCode = /^(style|script|title)$/i.test(html.slice(start, end));
        text += ' ';
      },
      onclosetag: () => void (isCode = false),
      ontext: (start, end) => void (text += isCode ? '' : html.slice(start, end)),
      ontextentity: (codePoint) => void (text += String.fromCodePoint(codePoint)),
      onattribdata: ignore,
      onattribentity: ignore,
      onattribend: ignore,
      onattribname: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onopentagend: ignore,
      onprocessinginstruction: ignore,
      onselfclosingtag: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  return text;
}

/** The words that a reader sees, on one line and without addresses of links. */
export function visibleText({ html, text = '' }: Pick<Message, 'html' | 'text'>): string {
  return (html ? textOfHtml(html.slice(0, LONGEST_HTML)) : text.slice(0, LONGEST_HTML))
    .replace(/https?:\/\/\S+/g, ' ')
    .replace(/[\s\p{Cf}]+/gu, ' ')
    .slice(0, LONGEST_TEXT);
}
