import { isMailDomain } from '../address.js';
import { isRoleWord } from '../rules/mailboxes.js';

/** Endings so common that whatever runs on from them is the next word. */
const GLUED_TO_SUFFIX =
  /^(.+\.(?:com|net|org|de|fr|it|nl|ch|at|es|pl|uk))(?:tel|fax|phone|mobil|web|www|http|call|addres|adres|open|follow|copyright)/;
const LABEL = /^(?:e-?mail|courriel|correo|mailto)$/i;
const GLUED_LABEL = /^(?:E-?[Mm]ail|E-?MAIL(?=[a-z.-])|e-mail)[.-]?(?=[a-z]{2})/;
const PHONE_END = /\d[\d ()./-]{5,}\d$/;

/**
 * A local part without the label or phone number glued to its front.
 * `seams` are the positions in it where a new tag starts, and `before` is the text that leads up to it.
 */
export function trimLocalPart(local: string, before: string, seams: number[]): string {
  for (const seam of seams.toReversed()) {
    const [head, rest] = [local.slice(0, seam), local.slice(seam)];
    if (
      !/^\p{L}./u.test(rest) ||
      (/\p{L}[._-]$/u.test(head) && !LABEL.test(head.slice(0, -1)) && !/^\p{Lu}/u.test(head))
    )
      continue;
    const isWord =
      LABEL.test(head) || (/^\p{Lu}\p{Ll}{2,}\.?$|^[\d.+-]{3,}$/u.test(head) && !/^\p{Lu}/u.test(rest));
    if (isWord || (isRoleWord(rest.toLowerCase()) && rest.length > 3 && !isRoleWord(local.toLowerCase())))
      return rest;
  }
  const [, digits = '', rest = ''] = /^([\d.+-]*\d)[.-]?(\p{L}.+)$/u.exec(local) ?? [];
  if (
    rest &&
    ((PHONE_END.test(before + digits) && digits.length > 1 && rest.length > 2) ||
      (digits.length > 3 && isRoleWord(rest)))
  )
    return rest;
  const unlabelled = local.replace(GLUED_LABEL, '');
  return isRoleWord(unlabelled) ? unlabelled : local;
}

/** The longest real domain at the start of a word, without the next word or sentence. */
export function trimDomain(word: string, seams: number[], ownHosts: string[]): string | undefined {
  const ends = [
    // A capital after small letters starts a new word, as in `acme.comOpen` or `acme.com.Call`.
    /(?<=\.[a-z]{2,})\.?\p{Lu}/u.exec(word)?.index,
    /\.www\./.exec(word)?.index,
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
