import { isMailDomain } from '../address.js';
import { isRoleWord } from '../rules/mailboxes.js';

/** Endings so common that whatever runs on from them is the next word. */
const GLUED_TO_SUFFIX =
  /^(.+\.(?:com|net|org|de|fr|it|nl|ch|at|es|pl|uk))(?:tel|fax|phone|mobil|web|www|http|call|addres|adres|open|follow|copyright)/;
/** A label, or the name by which an icon font draws an envelope. */
const LABEL = /^(?:e-?mail|courriel|correo|mailto)[.-]?$|^(?:mail_outline|alternate_email|mail)$/i;
/** The end of an invitation to write. */
const INVITATION = /(?:(?:mail|contact|message) us|mail address|(?:us|me) (?:at|on))$/i;
const GLUED_LABEL = /^(?:E-?[Mm]ail|E-?MAIL(?=[a-z.-])|e-mail)[.-]?(?=[a-z]{2})/;
/** Only before these, since `e-shop@` and `mail-order@` are real. */
const SHORT_LABEL = /^(?:[Ee]\.|E-|Mail[.-])(?=(?:info|hello|contact|enquiries|office)$)/;
/** Providers whose name takes no country after it. */
const ONE_DOMAIN = /^(?:gmail|googlemail|icloud)\.com/i;
const DASHED_LABEL = /^E-?[Mm]ail-(?=[a-z]{2})/;
/** The start of a list such as "T 020…, E ann@…", whose labels are one letter each. */
const LETTERED_PHONE = /(?:^|\s)[TPF] ?[+(\d]\d/;
/** Words that lead to no address: the text before them is neither a label nor "at". */
const OTHER_PHRASE = /(?<!mail|\b(?:at|to|on|an|à|unter|via)|[:.]) $/i;
/** Capitals, a figure or a company's form, as in USA, 5pm, GmbH and Ltd. */
const UNLIKE_A_MAILBOX = /\p{Lu}$(?<=..)|\d|^\p{Lu}\p{Ll}{1,3}\.$/u;
const WHOLE_PHONE = /(?:\d[ ()./-]{0,2}){10}\d $/;
const PHONE_END = /(?:\d[ ()./-]{0,2}){7}\d$/;

/** Whether the text before a tag is a word of its own, and not the start of the mailbox after it. */
function isSeparateWord(head: string, rest: string, before: string): boolean {
  if (!/^\p{L}./u.test(rest) || isRoleWord((head + rest).toLowerCase())) return false;
  if (LABEL.test(head) || /^[\d.+-]{3,}$/.test(head)) return true;
  if (/^[EM]$/.test(head) && LETTERED_PHONE.test(before)) return true;
  if (/^www\..+\./.test(head)) return true;
  if (OTHER_PHRASE.test(before) && UNLIKE_A_MAILBOX.test(head) && /^\p{Ll}{2}/u.test(rest)) return true;
  if (before.endsWith(' ') && INVITATION.test(before + head)) return true;
  // Small letters start a mailbox, unless they end a phrase.
  if (/^\p{Ll}+[._-]?$/u.test(head) && !(/\p{L} $/u.test(before) && /\p{L}$/u.test(head))) return false;
  return (
    (/^\p{Lu}\p{Ll}{2,}$/u.test(head) && /^\p{Ll}/u.test(rest)) ||
    (rest.length > 3 && isRoleWord(rest.toLowerCase()))
  );
}

/**
 * A local part without the label or phone number glued to its front.
 * `seams` are the positions in it where a new tag starts, and `before` is the text that leads up to it.
 */
export function trimLocalPart(local: string, before: string, seams: number[]): string {
  const seam = seams.findLast((at) => isSeparateWord(local.slice(0, at), local.slice(at), before));
  if (seam) return local.slice(seam);
  // The end of the address before this one.
  const rest = before.endsWith('@') && (seams[0] ?? /^.+?\.[a-z]{2,4}[&+-]/.exec(local)?.[0].length);
  if (rest) return local.slice(rest);
  const label =
    DASHED_LABEL.exec(local)?.[0] ??
    (/mail(?: us)? $/i.test(before) && /^(?:id|at)-(?=..)/i.exec(local)?.[0]);
  if (label) return local.slice(label.length);
  // The rest of an escape that an editor left in the text.
  if (before.endsWith('%') && local.startsWith('20')) return local.slice(2);
  if (before.endsWith('\\') && /^[nrt]./.test(local)) return local.slice(1);
  const [, digits = '', word = ''] = /^([\d.+-]*\d)[.-]?(\p{L}.{2,})$/u.exec(local) ?? [];
  const endsPhone =
    digits.length > 1 && PHONE_END.test(before + digits) && (isRoleWord(word) || !WHOLE_PHONE.test(before));
  if (endsPhone || (digits.length > 4 && isRoleWord(word))) return word;
  const unlabelled = local.replace(GLUED_LABEL, '').replace(SHORT_LABEL, '');
  return isRoleWord(unlabelled) ? unlabelled : local;
}

/** The longest real domain at the start of a word, without the next word or sentence. */
export function trimDomain(word: string, seams: number[], ownHosts: string[]): string | undefined {
  const ends = [
    ONE_DOMAIN.exec(word)?.[0].length,
    // A capital after small letters starts a new word, as in `acme.comOpen` or `acme.com.Call`.
    /(?<=\.[a-z]{2,})(?:\p{Lu}|\.(?!Com|Org|Net|Gov|Edu)\p{Lu}\p{Ll}{2}|\.(?:As|I[st]|No|So|To)$)/u.exec(word)
      ?.index,
    /(?<=\.[a-z]{2,3})\.?www\./.exec(word)?.index,
    word.replace(/[.-]+$/, '').length,
    ...seams.toReversed(),
    /(?<=\.[a-z]{2,})(?:\.?\d|-)[^.]*$|(?<=\.[a-z]{2,})\.?\d[\d.-]*$/i.exec(word)?.index,
    GLUED_TO_SUFFIX.exec(word.toLowerCase())?.[1]?.length,
    ...ownHosts
      .filter((host) => word.toLowerCase().startsWith(host) && !FILE_TYPE.test(word))
      .map((host) => host.length),
    /(?<=\.(?:com|net|org|[a-z]{2}))\.\p{L}+\.*$/u.exec(FILE_TYPE.test(word) ? '' : word)?.index,
  ];
  return ends.map((end) => word.slice(0, end ?? 0)).find(isMailDomain);
}

export const FILE_TYPE =
  /\.(?:png|jpe?g|gif|svg|webp|avif|ico|bmp|tiff?|css|m?js|json|map|pdf|docx?|xlsx?|woff2?|ttf|mp[34]|webm|mov|zip|html?|php)$/i;
