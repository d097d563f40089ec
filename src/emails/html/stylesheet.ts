import { readDeclarations, type Style } from './declarations.js';

export interface Rule {
  /** Without its pseudo-element. */
  selector: string;
  target: 'self' | 'before' | 'after';
  style: Style;
}

const MAX_RULES = 5000;
const MAX_SELECTORS_LENGTH = 1000;
const MATTERS = /display|visibility|bidi|content|font-size\s*:\s*0|:\s*-\d{4}/i;
const PSEUDO_ELEMENT = /::?(before|after)$/i;
/** Groups that apply on every screen. What a narrower one hides is still shown to some visitors. */
const ALWAYS_APPLIES = /^@(?:layer|supports|media\s+(?:only\s+)?(?:all|screen)$)/i;

function rulesOf(selectors: string, body: string): Rule[] {
  if (selectors.length > MAX_SELECTORS_LENGTH || !MATTERS.test(body)) return [];
  const style = readDeclarations(body);
  return selectors.split(',').map((each) => {
    const pseudo = PSEUDO_ELEMENT.exec(each.trim())?.[1]?.toLowerCase();
    const target = pseudo === 'before' || pseudo === 'after' ? pseudo : 'self';
    return { selector: each.trim().replace(PSEUDO_ELEMENT, ''), target, style };
  });
}

/** The position after the block whose body starts at `from`. */
function blockEnd(css: string, from: number): number {
  let at = from;
  for (let depth = 1; depth > 0 && at < css.length; at++) {
    const code = css.charCodeAt(at);
    if (code === 0x7b) depth++;
    else if (code === 0x7d) depth--;
  }
  return at;
}

/** The rules of a stylesheet that can hide, reverse or add text, in source order. */
export function readStylesheet(source: string): Rule[] {
  const css = source.replace(/\/\*[^]*?(?:\*\/|$)|<!--|-->/g, '');
  const rules: Rule[] = [];
  for (let at = 0, open = css.indexOf('{'); open >= 0 && rules.length < MAX_RULES; open = css.indexOf('{', at)) {
    const lead = css.slice(at, open);
    const prelude = lead.slice(Math.max(lead.lastIndexOf(';'), lead.lastIndexOf('}')) + 1).trim();
    at = ALWAYS_APPLIES.test(prelude) ? open + 1 : blockEnd(css, open + 1);
    if (!prelude.startsWith('@')) rules.push(...rulesOf(prelude, css.slice(open + 1, at - 1)));
  }
  return rules;
}
