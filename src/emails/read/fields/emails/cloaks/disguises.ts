import { type AnyNode, isText } from 'domhandler';
import type { Page } from '../../../html/page.js';

const MAX_SOURCE_LENGTH = 3000;

/** Cloaks that the parser and the styles have already undone, known by their traces in the source. */
const DISGUISES: [cloak: string, trace: RegExp][] = [
  [
    'markup',
    /<!--|\bhidden\b|display\s*:\s*none|[\u00ad\u200b-\u200d\u202e\u2060＠]|&(?:shy|zw\w+|#820[345]|#x200[bcd]);/i,
  ],
  // As WordPress's antispambot and Contao write them: codes for letters, dots or the `@`.
  ['entities', /&#0*(?:46|6[4-9]|[7-9]\d|1[0-2]\d)(?!\d)|&#x0*(?:2e|[4-7][\da-f])\b|&commat;|%[67][\da-f]/i],
];

/** The cloak on an address that these nodes show, if their source does not spell it out. */
export function disguiseOf({ html }: Page, nodes: AnyNode[], address: string): string | undefined {
  const [first] = nodes;
  const last = nodes.at(-1);
  if (!first || !last) return undefined;
  const rest = html.slice(first.startIndex ?? 0, (first.startIndex ?? 0) + MAX_SOURCE_LENGTH);
  const end = rest.indexOf(isText(last) ? '<' : '>', (last.startIndex ?? 0) - (first.startIndex ?? 0));
  const source = rest.slice(0, end < 0 ? undefined : end).toLowerCase();
  if (source.includes(address.toLowerCase())) return undefined;
  const disguise = DISGUISES.find(([, trace]) => trace.test(source))?.[0];
  // With no trace, either a style did it, or tags merely split the address.
  const untagged = source.replace(/<[^<>]*>/g, '');
  const isLink = source.includes('mailto');
  return disguise ?? (isLink || end < 0 || untagged.includes(address) ? undefined : 'markup');
}
