export interface Rule {
  /** Without its pseudo-element. */
  selector: string;
  target: 'self' | 'before' | 'after';
  /** Its declarations, unread, since few rules are ever needed. */
  body: string;
  /** Whether it applies only on some screens. */
  isConditional: boolean;
}

const MAX_RULES = 5000;
const MAX_SELECTORS_LENGTH = 1000;
const MAX_BODY_LENGTH = 2000;
const MATTERS =
  /display|visibility|bidi|rtl|[^-]content|^content|(?:font-size|opacity)\s*:\s*[01]\b|:\s*-\d{4}/i;
const PSEUDO_ELEMENT = /::?(before|after)$/i;
const GROUP = /^@(?:layer|supports|media|container)/i;
const ALWAYS_APPLIES = /^@(?:layer|supports|media\s+(?:only\s+)?(?:all|screen)$)/i;

function rulesOf(selectors: string, body: string, isConditional: boolean): Rule[] {
  if (selectors.length > MAX_SELECTORS_LENGTH || !MATTERS.test(body)) return [];
  return (selectors.includes(',') ? selectors.split(/,(?![^()]{0,200}\))/) : [selectors]).map((each) => {
    const selector = each.trim();
    const pseudo = selector.includes(':') ? PSEUDO_ELEMENT.exec(selector) : null;
    if (!pseudo) return { selector, target: 'self', body, isConditional };
    const target = pseudo[1]?.toLowerCase() === 'before' ? 'before' : 'after';
    return { selector: selector.slice(0, pseudo.index), target, body, isConditional };
  });
}

/** The rules of a stylesheet that can hide, show, reverse or add text, in source order. */
export function readStylesheet(source: string): Rule[] {
  const css = source.replace(/\/\*[^]*?(?:\*\/|$)|<!--|-->/g, '');
  const rules: Rule[] = [];
  /** For each open block, whether a condition holds over it. */
  const blocks: boolean[] = [];
  let selectors = '';
  let from = 0;
  for (const braces = /[{}]/g; braces.test(css);) {
    const index = braces.lastIndex - 1;
    const isConditional = blocks.at(-1) ?? false;
    const text = css.slice(from, index);
    from = index + 1;
    if (css[index] === '{') {
      const prelude = text.slice(text.lastIndexOf(';') + 1).trim();
      const isGroup = GROUP.test(prelude);
      // A rule nested in another has a selector that means nothing by itself.
      blocks.push(isConditional || selectors !== '' || (isGroup && !ALWAYS_APPLIES.test(prelude)));
      selectors = prelude.startsWith('@') ? '' : prelude;
    } else {
      if (selectors) rules.push(...rulesOf(selectors, text.slice(0, MAX_BODY_LENGTH), isConditional));
      if (rules.length >= MAX_RULES) break;
      blocks.pop();
      selectors = '';
    }
  }
  return rules;
}
