import { alternatives, firstMatches } from '../common/words.js';
import { isLegalPage } from '../emails/rules/credit-context.js';
import type { FieldSource, Line } from '../field-source.js';
import { asRole } from './card-line.js';
import type { Mention } from './mention.js';
import { type Name, namesInList, parseName } from './names.js';
import { HEAD_ROLE, headRoleIn, RANK, rankOf } from './roles.js';

const LONGEST_LINE = 400;
const MOST_LABELS = 8;
/** How an imprint introduces whoever acts for the business. */
const REPRESENTS = alternatives(`
  vertreten_durch vertretungsberechtigt\\p{L}* represented_by représentée?_par représentant_légal representad[oa]_por representante_legal rappresentat[oa]_da vertegenwoordigd_door képvisel\\p{L}+`);
/** How it introduces whoever answers for the site, which is the owner unless another line names one. */
const ANSWERS = alternatives(`
  verantwortlich\\p{L}* v\\._?i\\._?s\\._?d\\._?p ansprechpartner(?:in)? kontaktperson betreiber(?:in)? herausgeber(?:in)? responsible_for contact_person (?:direct(?:eur|rice)|responsable)_(?:de_(?:la_)?)?(?:publication|rédaction)
  [ée]diteur titular contactpersoon kontaktní_osoba odpovědná_osoba provozovatel osoba_kontaktowa persona_de_contacto referente`);
const IS_REPRESENTS = new RegExp(REPRESENTS, 'iu');
const IS_ANSWERS = new RegExp(ANSWERS, 'iu');
/** Those whom an imprint names, but who do not run the business. */
const OUTSIDER =
  /datenschutzbeauftragt|data protection|\bdpo\b|protection des données|aufsichtsrat|webmaster|photo|foto|bild|design|techni[sq]|umsetzung|h[ée]berg|former|ehemalig/i;

const LABEL = /(?:^|(?<=[|•·;] |\p{L}{4}[.,] ))([^:：|•·;]{2,110}?) ?[:：] ?/gu;
const BARE_LABEL = new RegExp(
  String.raw`(?<!\p{L})(?:${REPRESENTS}(?: (?:den|die|der|son|sa|its|the))?(?: (${HEAD_ROLE}))?|(Inh\.|Inhaber(?:in)?|Geschäftsführer(?:in)?)) (?=\p{Lu})`,
  'giu',
);
const EAST_ASIAN =
  /(代表取締役(?:社長)?|代表者名?|代表|院長|店長|店主|負責人|负责人|대표(?:이사|자)?)[\s:：]+([\p{Script=Han}]{1,3} [\p{Script=Han}\p{Script=Hiragana}]{1,3}|[\p{Script=Han}]{3,5}|\p{Script=Hangul}{3})(?=\s|$)/gu;

function meaningOf(label: string): Pick<Mention, 'role' | 'rank'> | undefined {
  if (OUTSIDER.test(label)) return undefined;
  const head = headRoleIn(label);
  const isShort = label.split(' ').length <= 4;
  if (IS_REPRESENTS.test(label)) return { role: head, rank: RANK.head };
  if (IS_ANSWERS.test(label) && !head) return { rank: RANK.named };
  if (isShort && asRole(label))
    return { role: /^name /i.test(label) ? head?.replace(/s$/, '') : label, rank: rankOf(label) };
  return head && label.endsWith(head) ? { role: head, rank: RANK.head } : undefined;
}

/** The names that follow a label: on its line, or else on the lines below. */
function namesAfter(
  lines: readonly Line[],
  index: number,
  end: number,
  isHead: boolean,
): { name: Name; offset: number }[] {
  const line = lines[index] as Line;
  const placed = (text: string, offset: number): { name: Name; offset: number }[] =>
    namesInList(text).map((name) => ({ name, offset }));
  if (end < line.text.length) return placed(line.text.slice(end), line.start + end);
  const [next, ...later] = lines.slice(index + 1, index + 4);
  const first = next && next.text.length < 100 ? placed(next.text, next.start) : [];
  // The firm's name may come first, and further directors may follow.
  const second = later[0] && parseName(later[0].text);
  return second?.isEvident && later[0] && (first.length === 0 || isHead)
    ? [...first, { name: second, offset: later[0].start }]
    : first;
}

/** People after a label, as in "Inhaber: Ann Baker". */
export function* labelledPeople(source: FieldSource): Generator<Mention> {
  const { lines, page, text: whole } = source;
  const isLegal = isLegalPage(page);
  for (const [index, { text }] of lines.entries()) {
    if (text.length > LONGEST_LINE) continue;
    const labels = [
      ...(/[:：]/.test(text) ? firstMatches(LABEL, text, MOST_LABELS) : []),
      ...firstMatches(BARE_LABEL, text, MOST_LABELS),
    ].map((match) => ({
      label: /[:：]/.test(match[0])
        ? (match[1] ?? '').replace(/^.*(?:, |\d )(?=\p{Lu}\p{Ll}+$)/u, '')
        : match[0].trim(),
      end: match.index + match[0].length,
    }));
    // In an imprint a heading serves as a label.
    if (
      isLegal &&
      labels.length === 0 &&
      text.length < 90 &&
      !parseName(lines[index - 1]?.text ?? '')?.isEvident
    )
      labels.push({ label: text, end: text.length });
    for (const { label, end } of labels) {
      const meaning = meaningOf(label);
      if (!meaning) continue;
      for (const { name, offset } of namesAfter(lines, index, end, meaning.rank === RANK.head)) {
        if (!name.isEvident && !(name.last && meaning.rank <= RANK.leader)) continue;
        const snippet = end < text.length ? text.slice(Math.max(0, end - 60)) : `${text} ${name.name}`;
        yield { name, ...meaning, offset, snippet, isCard: !isLegal };
      }
    }
  }
  for (const { 0: snippet, 1: role, 2: name = '', index } of whole.matchAll(EAST_ASIAN)) {
    const [last, first] = name.split(' ');
    yield {
      name: {
        name,
        first: first ?? null,
        last: first ? (last ?? null) : null,
        isEvident: true,
        hasTitle: false,
      },
      role,
      rank: RANK.head,
      offset: index,
      snippet,
    };
  }
}
