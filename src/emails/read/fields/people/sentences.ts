import { alternatives, firstMatches } from '../common/words.js';
import type { FieldSource } from '../field-source.js';
import type { Mention } from './mention.js';
import { leadingName, NAME, namesInList } from './names.js';
import { HEAD_ROLE, RANK, rankOf } from './roles.js';

const MOST_MATCHES = 40;
/** A founder of longer ago than this has handed over. */
const WORKING_YEARS = 45;

const pattern = (source: string): RegExp => new RegExp(String.raw`(?<!\p{L})${source}`, 'giu');
const HEAD = String.raw`(?<role>${HEAD_ROLE}(?:(?: and | & | und | et | e | y | ?/ ?)(?:\p{L}+ )??(?:${HEAD_ROLE}|operator|director))?)`;
const WHEN = String.raw`(?: (?:in|im jahre?|en|nel|em|back in)? ?(?:\p{L}+ )?\d{4},?)?`;

/** Words that the name follows. */
const LEAD_INS: { words: RegExp; role?: string; rank: number }[] = [
  { words: pattern(String.raw`(?:owned|run|operated|led)(?: (?:and|&) \p{L}+)? by `), rank: RANK.leader },
  {
    words: pattern(
      String.raw`(?:(?:co-)?founded|established|started|opened)(?: (?:and|&) \p{L}+)?${WHEN} by `,
    ),
    role: 'Founder',
    rank: RANK.leader,
  },
  {
    words: pattern(
      String.raw`(?:${alternatives('gegründet (?:fondée?|créée?|dirigée?) fondat[oa] fundad[oa] opgericht grundades grundlagt założon[ay] geführt betrieben gérée? gestit[oa] gerund drevet drivs')}${WHEN} (?:von|durch|par|da|por|door|a[vf]|przez)|von(?= [^.]{5,50} (?:gegründet|übernommen))) `,
    ),
    rank: RANK.leader,
  },
  { words: pattern(String.raw`${HEAD}(?:,| is| ist)? `), rank: RANK.head },
  {
    words: pattern(
      `${alternatives(`
      my_name(?:_is|['’]s) i['’]m i_am meine?_name_ist ich_bin ich_hei(?:ß|ss)e je_m['’]appelle je_suis moi_c['’]est mi_chiamo sono me_llamo mi_nombre_es soy meu_nome_é me_chamo sou_[oa] mijn_naam_is ik_ben
      jag_heter jeg_hedder mit_navn_er nazywam_się jmenuji_se меня_зовут`)} `,
    ),
    rank: RANK.named,
  },
];
/** Words that follow the name. */
const AFTER_NAME = new RegExp(
  String.raw`(?:,| is| ist| est| è| es| é| [–—-]| (?=\())[ (](?:(?:the|our|a|der|die|l[ea]|il|el|de|proud) ){0,2}${HEAD}(?!\p{L})| (?:(?:co-)?founded|gründete|a fondé|ha fondato|fundó|fundou) `,
  'giu',
);
const NAME_BEFORE = new RegExp(`${NAME}$`, 'u');
const LONG_AGO =
  /(?:\blate |grand(?:father|mother|pa|parents)|great-|former|previous|original|gro(?:ß|ss)(?:vater|mutter|eltern)|ehemalig|grand-p[eè]re|nonno|abuelo)/i;

function isHistory(sentence: string): boolean {
  const year = /\b(?:1[6-9]|20)\d\d\b/.exec(sentence)?.[0];
  return (
    LONG_AGO.test(sentence) || (year !== undefined && Number(year) < new Date().getFullYear() - WORKING_YEARS)
  );
}

function sentenceAround(text: string, start: number, end: number): string {
  const before = text.slice(Math.max(0, start - 70), start).replace(/^.*(?:\n|\p{Ll}{3}[.!?] )/su, '');
  return (
    before + text.slice(start, end) + text.slice(end, end + 90).replace(/(?:\n|(?<=\p{Ll}{3}[.!?]) ).*/su, '')
  );
}

/** People whom a sentence introduces, as in "founded by Ann Baker" or "my name is Ann". */
export function* peopleInSentences({ text }: FieldSource): Generator<Mention> {
  for (const { words, role: implied, rank } of LEAD_INS) {
    for (const { 0: lead, index, groups } of firstMatches(words, text, MOST_MATCHES)) {
      const offset = index + lead.length;
      // "Run by husband and wife Ann and Tom Baker".
      const filler = rank === RANK.leader ? /^(?:[\p{Ll}-]+,? ){0,4}/u : /^/;
      const names = namesInList(
        text
          .slice(offset, offset + 120)
          .replace(/\n.*/s, '')
          .replace(filler, ''),
      );
      const snippet = sentenceAround(text, index, offset);
      if (rank !== RANK.named && isHistory(snippet)) continue;
      const role = groups?.role ?? implied;
      const isSelf = /name|appelle|chiamo|llamo|nombre|nome|naam|hei/i.test(lead);
      for (const name of names) {
        const isPerson =
          name.isEvident ||
          (rank === RANK.named && (isSelf || !name.last)) ||
          (rank === RANK.head && !name.last);
        if (isPerson)
          yield {
            name,
            role,
            rank: groups?.role
              ? Math.max(RANK.leader, rankOf(text.slice(Math.max(0, index - 12), offset)))
              : rank,
            offset,
            snippet,
          };
      }
    }
  }
  for (const { 0: words, index, groups } of firstMatches(AFTER_NAME, text, MOST_MATCHES)) {
    const written = NAME_BEFORE.exec(text.slice(Math.max(0, index - 70), index))?.[0] ?? '';
    // The sentence's first word is capitalised too.
    const name = [written, written.replace(/^\S+ /, '')].map(leadingName).find((each) => each?.isEvident);
    const snippet = sentenceAround(text, index, index + words.length);
    const role = groups?.role ?? (/founded/i.test(words) ? 'Founder' : undefined);
    if (name && !isHistory(snippet)) yield { name, role, rank: RANK.leader, offset: index, snippet };
  }
}
