import { decodeHTML } from 'entities';
import { textOf } from '../../../html/page.js';
import { fromEscapes } from '../encodings.js';
import type { Reader } from '../reader.js';
import { matchAt } from '../text/matches.js';

const MAX_LENGTH = 5_000_000;
const MAX_SIGNS = 1000;
const [BEFORE, AFTER] = [300, 150];
/** Not the one in `logo@2x.png`, of which a shop's data has hundreds. */
const AT_SIGN =
  /(?:@|\\u0040|\\x40)(?!\dx\.(?:png|jpe?g|webp|gif|svg|avif)\b)(?=[\w-]{1,63}\.[\w.-]{0,63}[a-z]{2})/gi;

/** The state from which a framework renders the page. */
const PAYLOAD =
  /__NEXT_DATA__|__next_f|__NUXT|__remixContext|__reactRouterContext|__(?:INITIAL|PRELOADED|APOLLO|BOOTSTRAP)_STATE__|__sveltekit|ng-state/;
/** In a payload, an address in a link, in markup or under a telling key is there to be shown. */
const SHOWN =
  /(?:mailto:|>[^<>"]*|"(?:children|text|(?:contact|business|company|public)?_?e-?mail(?:_?address)?)":\s*"[^"]*|\b(?:contact)?e?mail:\s*")$/i;
const ABOUT_A_PERSON =
  /(?:review|comment|testimonial|author|owner|creat(?:or|ed_?by)|updated_?by|user|customer|member|login|admin_?e?mail|sender|account)\w{0,20}["']?\s*[:=(]\s*(?:["'][^"']*|(?:\[?\s*\{[^{}]{0,150}){1,2})$/i;
const PROFILE_KEY = /\b(?:avatar|bio|user_?(?:login|name|id)|(?:first|last|nice)_?name|rating|stars)"?:/i;
const EXAMPLE = /(?:placeholder|example|invalid|valid e-?mail|e\.g\.|something like)[^{}]{0,60}$/i;

function isInComment(before: string): boolean {
  return (
    before.lastIndexOf('/*') > before.lastIndexOf('*/') ||
    /(?:^|\n)\s*(?:\/\/|\* )[^\n]*$|[;{},]\s*\/\/[^\n"']*$/.test(before)
  );
}

function flawOf(before: string, around: string): string | undefined {
  if (EXAMPLE.test(before)) return 'placeholder';
  const isPersonal = ABOUT_A_PERSON.test(before) || PROFILE_KEY.test(around);
  return isPersonal && !/mailto:$|>[^<>"]*$/i.test(before) ? 'account_data' : undefined;
}

/** Addresses in the data that scripts carry, such as the payloads of Next.js and Nuxt. */
export const scriptData: Reader = {
  method: 'script_data',
  *read({ page, business }) {
    let signsLeft = MAX_SIGNS;
    for (const node of page.elements('script')) {
      if (/ld\+json/i.test(node.attribs.type ?? '')) continue;
      const source = textOf(node, MAX_LENGTH);
      if (!source.includes('@') && !source.includes('0040') && !source.includes('\\x40')) continue;
      const isPayload = PAYLOAD.test(`${node.attribs.id} ${source.slice(0, 200)}`);
      for (const { 0: sign, index } of source.matchAll(AT_SIGN)) {
        if (signsLeft-- === 0) return;
        const raw = source.slice(Math.max(0, index - BEFORE), index);
        // Escapes go first, or `\u003einfo@` would give `u003einfo@`.
        const left = decodeHTML(fromEscapes(raw));
        const text = `${left}@${fromEscapes(source.slice(index + sign.length, index + AFTER))}`;
        const match = matchAt(text, left.length, business);
        if (!match) continue;
        const before = text.slice(0, match.start);
        const flaw = match.flaw ?? (isInComment(raw) ? 'comment' : flawOf(before, text));
        yield { node, text: match.text, flaw, ownDomainOnly: !(isPayload && SHOWN.test(before)) };
      }
    }
  },
};
