import { type AnyNode, type Element, isTag, isText } from 'domhandler';
import { textOf } from '../../html/page.js';
import { elementsUnder, lineage, namesOf } from '../../html/traversal.js';
import { alternatives } from '../common/words.js';

/** What the words or the icon beside a number call it. */
export type Label = 'phone' | 'fax' | 'other';

const PHONE_WORDS = alternatives(`
  t[eé]l(?:[eé](?:f[oóô]n\\p{L}{0,8}|phones?|foon(?:nummer)?))?s? telf? tlf tfno tfn fone? phones? ph puh(?:elin)? call(?:_us|_me)? text(?:_us)?
  mob(?:il\\p{L}{0,7})? m[oó]vil cell(?:ulare)? cel(?:ular)? telem[oó]vel portable gsm handy natel festnetz hotline helpline whats_?app viber
  landline toll[_-]?free freephone rufnummer appelez(?:-nous)? ll[aá]m[ae]nos chiamaci ligue bel(?:_ons)? ring(?:_oss?)? zadzwoń kom telp
  тел(?:ефон\\p{L}{0,2})? моб τηλ\\p{L}{0,6} هاتف الهاتف جوال تليفون טלפון โทร 전화 điện_thoại [tmp](?=_?[.:]) (?<=\\()[tmp](?=\\))`);
const FILLER = '(?: (?:at|on|now|today|no|nr|n°|number|us|au|al|unter|op)\\.?)*';
const TAIL = String.raw`[\ufe0f\s.:：#|/)–-]*$`;

const PHONE = new RegExp(
  String.raw`(?:(?<!\p{L})${PHONE_WORDS}${FILLER}|電話(?:番号)?|电话|手[机機]|聯絡|联系|[☎📞📱✆☏📲])${TAIL}`,
  'iu',
);
const FAX_WORDS = String.raw`(?:fa(?:x|ks)|facsimile|télécopie|факс|φαξ|فاكس|传真|傳真|ファックス|팩스|📠|🖷)`;
const FAX = new RegExp(
  String.raw`(?:(?<!\d ?\()${FAX_WORDS}\p{L}{0,7}${FILLER}|(?<!\p{L}|\d ?\()fx?(?= ?[.:)])|(?<=\d ?[|•·/,\n]? ?)fx?)${TAIL}`,
  'iu',
);
/** One line for both, as in "Tel./Fax". */
const PHONE_AND_FAX = new RegExp(
  String.raw`(?<!\p{L})${PHONE_WORDS}\.? ?(?:[/&+,-]|(?<= )(?:and|und|et|e|y|u\.))? ?${FAX_WORDS}${TAIL}`,
  'iu',
);
const FAX_AFTER = new RegExp(
  String.raw`^ ?(?:\((?:${FAX_WORDS}|f)\)|[–-]? ?${FAX_WORDS} ?(?:$|\n(?![\d+(:])))`,
  'iu',
);

/** A label that may be that of the number above it. */
const LABEL_BELOW = /(?:\d[ ()./-]{0,2}){7}\n[^\d\n:]+\n$/;

/** Numbers that registers, banks and shops give out. */
const OTHER = new RegExp(
  String.raw`(?<!\p{L})${alternatives(`
    iban bic swift account konto\\p{L}* blz sort_code vat ust\\p{L}* uid mwst steuer\\p{L}* st\\.?-?nr tva iva btw kvk siret siren rcs rpps adeli
    c\\.?f cif nif nipc cnpj cpf cuit ruc rut nip regon krs i[cč]o? di[cč] oib cvr org\\.?_?nr abn acn ein gst\\p{L}* инн огрн\\p{L}* еик
    licen[cs]e lic reg\\p{L}* company charity order invoice isbn ean sku art ref id npi ondernemingsnummer codice_fiscale`)}(?!\p{L})[^\d\n]{0,16}\n?[A-Z]{0,3} ?$`,
  'iu',
);

/** What the text around a number calls it. */
export function labelInText(before: string, after: string): Label | undefined {
  if (FAX.test(before)) return PHONE_AND_FAX.test(before) ? 'phone' : 'fax';
  if (LABEL_BELOW.test(before) && FAX_AFTER.test(after.replace(/^\n/, ''))) return 'fax';
  if (PHONE.test(before)) return FAX_AFTER.test(after) && after.includes('(') ? 'fax' : 'phone';
  if (FAX_AFTER.test(after)) return 'fax';
  return OTHER.test(before) ? 'other' : undefined;
}

const MOST_LEVELS = 4;
const MOST_ICON_NODES = 8;

function labelInNames(node: AnyNode): Label | undefined {
  if (!isTag(node)) return undefined;
  const {
    src,
    alt,
    href,
    itemprop,
    title,
    'aria-label': label,
    'data-icon': icon,
    'xlink:href': symbol,
  } = node.attribs;
  const file = (src ?? symbol ?? (node.name === 'use' ? href : ''))?.slice(-40);
  const names = [namesOf(node), file, alt, itemprop, title, label, icon].join(' ').slice(0, 600);
  if (href?.startsWith('fax:') || /(?<![a-z])(?:(?:tele)?fax|printer|(?:fa|icon)-print)/i.test(names))
    return 'fax';
  return /phone(?!-?(?:hid|only))|telefon|(?<![a-z])tel(?![a-z])|(?:fa|icon)-(?:mobile|call)|whatsapp/i.test(
    names.replace(/\S*(?:hid|visib|col-)\S*/g, ''),
  )
    ? 'phone'
    : undefined;
}

const isBlank = (node: AnyNode): boolean =>
  !isTag(node) && !(isText(node) && /[\p{L}\p{N}]/u.test(node.data));

/** What the number's own element, or the icon right before it, calls it. */
export function labelInMarkup(start: AnyNode): Label | undefined {
  let node: AnyNode | null = start;
  for (let level = 0; node && level < MOST_LEVELS; level++, node = node.parent) {
    let icon = node.prev;
    for (let skipped = 0; icon && isBlank(icon) && skipped < 3; skipped++) icon = icon.prev;
    const own = labelInNames(node);
    if (own || !icon) {
      if (own) return own;
      continue;
    }
    const parts = [icon, ...elementsUnder(icon, MOST_ICON_NODES)];
    const hasNumber = parts.some(
      (part) => isTag(part) && part.children.some((child) => isText(child) && /\d/.test(child.data)),
    );
    return hasNumber ? undefined : parts.map(labelInNames).find((label) => label !== undefined);
  }
  return undefined;
}

const MOST_HEADER_NODES = 40;

const cellsOf = (row: Element | undefined): Element[] =>
  row?.children.slice(0, MOST_HEADER_NODES).filter(isTag) ?? [];

/** What its column's heading calls a number, in a table that has a column for faxes. */
export function labelOfColumn(node: AnyNode): Label | undefined {
  const around = lineage(node, 2 * MOST_LEVELS);
  const [cell, row, table] = ['td', 'tr', 'table'].map((tag) => around.find(({ name }) => name === tag));
  if (!cell || !table) return undefined;
  const firstRow = elementsUnder(table, MOST_HEADER_NODES).find(({ name }) => name === 'tr');
  const headings = cellsOf(firstRow).map((heading) => textOf(heading, 40).trim());
  if (headings.some((heading) => /\d/.test(heading))) return undefined;
  const labels = headings.map((heading) => labelInText(heading, ''));
  return labels.includes('fax') ? labels[cellsOf(row).indexOf(cell)] : undefined;
}
