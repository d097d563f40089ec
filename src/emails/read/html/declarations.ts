/** The few things that CSS can say about how text reads. Unset means that it says nothing. */
export interface Style {
  hidden?: boolean;
  /** Hidden by a means that layouts and animations use too: invisible, of no size, or off the screen. */
  faint?: boolean;
  block?: boolean;
  rightToLeft?: boolean;
  /** Whether letters follow the direction too, which reverses Latin text. */
  overridesBidi?: boolean;
  /** The source of a `content` value. */
  content?: string;
}

const MAX_LENGTH = 2000;
const DISPLAY = /(?<![\w-])display\s*:\s*([a-z-]+)/i;
const BLOCK_DISPLAY = /^(?:block|flex|grid|table|list-item)/;
const OUT_OF_SIGHT =
  /(?<![\w-])(?:visibility\s*:\s*hidden|(?:font-size|opacity)\s*:\s*0(?:px|pt|em|%)?\s*(?:[;!]|$)|(?:left|top|margin-left)\s*:\s*-\d{4})/i;
const NO_ROOM = /(?<![\w-])(?:width|height)\s*:\s*0(?:px)?\s*(?:[;!]|$)/i;
const CONTENT = /(?<![\w-])content\s*:((?:"[^"]*"|'[^']*'|[^;"'])+)/i;

/** Reads a `style` attribute or the body of a rule. */
export function readDeclarations(source: string): Style {
  const css = source.slice(0, MAX_LENGTH);
  const style: Style = {};
  const display = DISPLAY.exec(css)?.[1]?.toLowerCase();
  if (display) style.hidden = display === 'none';
  if (/visibility\s*:\s*visible|opacity\s*:\s*1/i.test(css)) style.faint = false;
  if (display === 'inline' || BLOCK_DISPLAY.test(display ?? '')) style.block = display !== 'inline';
  const isCollapsed = NO_ROOM.test(css) && /overflow\s*:\s*hidden/i.test(css) && !/padding/i.test(css);
  if ((isCollapsed || OUT_OF_SIGHT.test(css)) && !/transform|transition|animation/i.test(css))
    style.faint = true;
  if (/(?:bidi|isolate)-override/i.test(css)) style.overridesBidi = true;
  if (/direction\s*:\s*rtl/i.test(css)) style.rightToLeft = true;
  const content = CONTENT.exec(css)?.[1];
  if (content) style.content = content;
  return style;
}

const MAX_GENERATED_LENGTH = 300;
const CONTENT_PART = /"([^"]*)"|'([^']*)'|attr\(\s*([\w-]+)\s*\)/g;
const ESCAPE = /\\([\da-f]{1,6}) ?|\\(.)/gi;

/** The text that a `content` value gives on an element with these attributes. */
export function generatedText(content: string, attribs: Record<string, string>): string {
  const unescape = (_: string, hex?: string, plain?: string): string =>
    hex ? String.fromCodePoint(Math.min(parseInt(hex, 16), 0x10ffff)) : (plain ?? '');
  return [...content.matchAll(CONTENT_PART)]
    .map(([, double, single, name]) =>
      name
        ? String(attribs[name] ?? '').slice(0, MAX_GENERATED_LENGTH)
        : (double ?? single ?? '').replace(ESCAPE, unescape),
    )
    .join('')
    .slice(0, MAX_GENERATED_LENGTH);
}
