/** The few things that CSS can say about how text reads. Unset means that it says nothing. */
export interface Style {
  hidden?: boolean;
  block?: boolean;
  reversed?: boolean;
  /** The source of a `content` value. */
  content?: string;
}

const MAX_LENGTH = 2000;
const DISPLAY = /(?<![\w-])display\s*:\s*([a-z-]+)/i;
const BLOCK_DISPLAY = /^(?:block|flex|grid|table|list-item)/;
const OUT_OF_SIGHT =
  /visibility\s*:\s*hidden|font-size\s*:\s*0(?:px|pt|em|%)?\s*(?:[;!]|$)|(?<![\w-])(?:left|top)\s*:\s*-\d{4}/i;
const CONTENT = /(?<![\w-])content\s*:((?:"[^"]*"|'[^']*'|[^;"'])+)/i;

/** Reads a `style` attribute or the body of a rule. */
export function readDeclarations(source: string): Style {
  const css = source.slice(0, MAX_LENGTH);
  const style: Style = {};
  const display = DISPLAY.exec(css)?.[1]?.toLowerCase();
  if (display) Object.assign(style, { hidden: display === 'none', block: BLOCK_DISPLAY.test(display) });
  if (OUT_OF_SIGHT.test(css)) style.hidden = true;
  if (/bidi-override/i.test(css) && !/direction\s*:\s*ltr/i.test(css)) style.reversed = true;
  const content = CONTENT.exec(css)?.[1];
  if (content) style.content = content;
  return style;
}

const CONTENT_PART = /"([^"]*)"|'([^']*)'|attr\(\s*([\w-]+)\s*\)/g;
const ESCAPE = /\\([\da-f]{1,6}) ?|\\(.)/gi;

/** The text that a `content` value gives on an element with these attributes. */
export function generatedText(content: string, attribs: Record<string, string>): string {
  const unescape = (_: string, hex?: string, plain?: string): string =>
    hex ? String.fromCodePoint(Math.min(parseInt(hex, 16), 0x10ffff)) : (plain ?? '');
  return [...content.matchAll(CONTENT_PART)]
    .map(([, double, single, name]) =>
      name ? String(attribs[name] ?? '').slice(0, 254) : (double ?? single ?? '').replace(ESCAPE, unescape),
    )
    .join('');
}
