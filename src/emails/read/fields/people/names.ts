import { wordSet } from '../../html/word-set.js';
import { alternatives, fold } from '../common/words.js';
import type { FieldSource } from '../field-source.js';
import { isGivenName } from './given-names.js';
import { namesRole } from './roles.js';

export interface Name {
  name: string;
  first: string | null;
  last: string | null;
  /** Whether a common given name, a surname's ending or a title says that these words are a person's name. */
  isEvident: boolean;
  /** Whether it comes with a title or a degree. */
  hasTitle: boolean;
}

const TITLE = alternatives(`
  (?:[Dd][Rr][Aa]?|Prof|Mrs?|Ms|Miss|Mme|Mlle|Herrn?|Frau|Sra?|Sig(?:\\.ra)?|Dott(?:\\.ssa)?|Avv|Arch|Ing|Mag|Mgr|Bc|Lic|Adv|Rev|Me|Maître|Docteur|Doctor|Monsieur|Madame|DI|DDr|Dres|MUDr|MVDr|MDDr|JUDr|PhDr|RA|Chef)(?:\\.(?:in|a)?_?|_)
  (?:med|dent|vet|rer|nat|pol|phil|jur|univ|mgr|inż|lek|mr|drs|ir|h\\.c)\\._? Dipl\\.?[_-]{0,2}\\p{Lu}[\\p{L}.-]+_(?:\\(FH\\)_)? -Ing\\._`);
const DEGREE = String.raw`(?:Ph\.? ?D|Psy\.?D|[BM]\.? ?(?:Sc|Ed|Eng|A|S)|M\.?D|D\.?[CO]|D\.?D\.?S|D\.?M\.?D|D\.?V\.?M|LL\.?[MB]|J\.?D|Esq|MBA|CPA|CFP|RN|RMT|RVT|LMT|LCSW|LPC|LMFT|DPT|BDS|MBBS|MRCVS|S\.H|M\.H|Jr|Sr|III?)\.?`;
const PARTICLE = alternatives(
  `van von de der den del della di da das do dos du la le ter ten zu bin al el af`,
);
const WORD = String.raw`(?:[dl]['’]|[ae]l-)?\p{Lu}[\p{L}\p{M}]*(?:['’-](?!s\b)\p{L}[\p{L}\p{M}]*)*`;
const BARE_NAME = String.raw`${WORD}(?: (?:\p{Lu}\. ?){0,2}(?:${PARTICLE} ){0,2}(?!${DEGREE}(?!\p{L}))${WORD}){0,3}`;

/** Capitalised words with the titles before and the degrees after them, as the source of a pattern. */
export const NAME = String.raw`(?:${TITLE}){0,4}(?:\p{Lu}\. ?){0,2}${BARE_NAME}(?:,? ${DEGREE}(?!\p{L})){0,4}`;
const PARTS = new RegExp(
  String.raw`^((?:${TITLE}){0,4})((?:\p{Lu}\. ?){0,2}${BARE_NAME})((?:,? ${DEGREE}){0,4})$`,
  'u',
);

/** Words of headings, firms and places, which are capitalised like names. */
const NO_NAME = wordSet(`
  the our your my we you us all and of for with at in on to by from meet about contact read more learn view get book call email mail phone tel fax mobile welcome hello hi thank thanks dear
  does loves makes bakes cooks paints sews knows cleans
  team staff home services service company group associates partners sons studio studios salon clinic center centre office law legal dental medical health care design designs photography
  consulting solutions systems management construction insurance realty estate media marketing sales business customer client support project quality experience professional certified licensed
  new best free managing founding brothers hermanos fratelli freres sohne senior junior lead general executive personal family local board member members privacy policy terms story mission vision history message profile bio info information
  school college university academy institute foundation hospital church hotel restaurant cafe coffee roasters kitchen pizza flowers bar shop store bakery farm fitness yoga music art arts therapy beauty hair spa club association society court
  street road avenue drive lane boulevard county city saint st san santa north south east west united states monday tuesday wednesday thursday friday saturday sunday
  committee council conseil comite consejo junta consiglio comitato conselho comissao beirat ausschuss
  llc ltd inc limited corp co plc llp gmbh ag kg ug gbr ev sarl sas srl bv sa linkedin facebook instagram twitter google wordpress copyright
  die das ein eine unser unsere ihr ihre wir sie ich und fur uber mit im am herzlich willkommen kontakt impressum telefon anschrift adresse firma praxis kanzlei verein amtsgericht registergericht sitz
  datenschutz angaben inhalt haftung deutschland osterreich schweiz strasse platz leistungen beratung verwaltung ansprechpartner gasthof haus apotheke schule stadt gemeinde
  les notre nos votre nous equipe cabinet societe agence atelier maison rue siret siege france il chi siamo via azienda los las nuestro nuestra equipo empresa calle grupo nossa rua het ons onze over`);
/** German names its trades and streets in one word. */
const NO_NAME_ENDING =
  /(?:ung(?:en)?|stra(?:ss|ß)e|str|praxis|technik|service|therapie|schaft|zentrum|betrieb|kammer|gericht|ations?|ments?|ologie|ology|[aei]ria|erie|erei|ista)$/;
const PLACEHOLDER =
  /^(?:(?:john|jane|jon)(?:doe|smith)|\p{L}*muster(?:mann|frau)|loremipsum.*|(?:first|full|your)name.*|vornamenachname|nomprenom|mariorossi|walterwhite|sarahjh?onson)$/u;
/** Endings that few words but surnames have. */
const SURNAME_ENDING =
  /\p{Ll}{2}(?:[aäoi]nen|ová|sson|dóttir|qvist|wicz|[ow]ski|wska|[io]ć|escu|oğlu|poulos|enko)$|^(?:Mc|O['’])\p{Lu}/u;
const IS_PARTICLE = new RegExp(`^${PARTICLE}$`, 'i');

function isCommonWord(word: string): boolean {
  const key = fold(word);
  if (isGivenName(word) || IS_PARTICLE.test(word)) return false;
  // A trade may be a surname too.
  return (
    NO_NAME.has(key) ||
    (key.length > 7 && NO_NAME_ENDING.test(key)) ||
    (namesRole(word) && !/^(?:baker|barber|foreman|meister|pastor)$/.test(key))
  );
}

const inMixedCase = (word: string): string =>
  word.length > 2 && word === word.toUpperCase()
    ? word.toLowerCase().replace(/(?<![\p{L}\p{M}])\p{L}/gu, (letter) => letter.toUpperCase())
    : word;

/** The name that these words are, all of them, or undefined. */
export function parseName(text: string): Name | undefined {
  const [, title = '', bare, degree] = PARTS.exec(text) ?? [];
  if (!bare) return undefined;
  const written = bare.split(/ |(?<=\.)(?=\p{L}{2})/u);
  // Before a whole name, "M." is French for Mr.
  if (written[0] === 'M.' && written.length > 2 && isGivenName(written[1] ?? '')) written.shift();
  const words = written.map(inMixedCase);
  const full = words.filter((word) => !word.endsWith('.') && word.length > 1);
  if (full.length === 0 || full.some(isCommonWord) || PLACEHOLDER.test(fold(bare))) return undefined;

  const name = words.join(' ');
  const [head = '', second = ''] = words;
  const hasTitle = title !== '' || !!degree;
  if (words.length === 1) {
    // "Dr. Baker" gives a surname, and a lone "Ann" a given name.
    if (isGivenName(head)) return { name, first: head, last: null, isEvident: false, hasTitle };
    return title ? { name: title + name, first: null, last: head, isEvident: false, hasTitle } : undefined;
  }
  // French writes a leading surname in capitals, and Russian has it before the father's name.
  const isSurnameFirst =
    (head !== written[0] && second === written[1] && second.length > 2) ||
    /(?:вич|вна)$/.test(words[2] ?? '') ||
    (words.length === 2 &&
      !isGivenName(head) &&
      isGivenName(second) &&
      /(?:ov[aá]?|ski|ska|sz|cs|[áé]\p{L}+|ini|elli|etti)$/u.test(head));
  if (isSurnameFirst)
    return { name, first: second, last: head, isEvident: isGivenName(second) || hasTitle, hasTitle };

  const start = words.findIndex(
    (word, index) =>
      index > 0 &&
      (index === words.length - 1 || IS_PARTICLE.test(word) || !(isGivenName(word) || word.length <= 2)),
  );
  const last = words.slice(start).join(' ');
  return {
    name,
    first: head.endsWith('.') ? null : head,
    last: last.length > 1 ? last : null,
    isEvident: isGivenName(head) || hasTitle || (words.length === 2 && SURNAME_ENDING.test(last)),
    hasTitle,
  };
}

/** The name at the start of some capitalised words, such as "Ann Baker" in "Ann Baker Photography". */
export function leadingName(text: string): Name | undefined {
  const words = text.split(' ');
  for (let length = words.length; length > 0; length--) {
    const name = parseName(words.slice(0, length).join(' ').replace(/,$/, ''));
    if (name) return length === words.length || (name.last && name.isEvident) ? name : undefined;
  }
  return undefined;
}

const STARTS_WITH_NAME = new RegExp(`^${NAME}`, 'u');
const AND = / (?:and|und|et|e|y|en|og|och|i|a|&|\+|\/) |[;,] (?!\p{Lu}[\p{Lu}.]+(?:,|$))/u;

/** The names at the start of a list such as "Ann and Tom Baker, Lea Roth". */
export function namesInList(text: string): Name[] {
  const names: Name[] = [];
  for (const part of text.replace(/ ?\([^()]*\)/g, '').split(AND, 6)) {
    const written = STARTS_WITH_NAME.exec(part.trim())?.[0] ?? '';
    const name = leadingName(written);
    // A street is named like a person, but has a number.
    if (
      !name ||
      /^\.? ?\d/.test(part.trim().slice(written.length)) ||
      (names.at(-1)?.last && !name.isEvident)
    )
      break;
    names.push(name);
    if (part.trim().length > written.length) break;
  }
  const last = names.at(-1)?.last;
  return names.map((name) =>
    name.last || !last ? name : { ...name, name: `${name.name} ${last}`, last, isEvident: true },
  );
}

const lowerCaseWords = ({ text }: FieldSource): Set<string> =>
  new Set(text.match(/(?<= )\p{Ll}{4,}(?=[ ,])/gu));

/** Whether a word also stands in lower case on the page, which a name never does. */
export function hasCommonWord({ name }: Name, source: FieldSource): boolean {
  return name.split(' ').some((word) => source.once(lowerCaseWords).has(word.toLowerCase()));
}
