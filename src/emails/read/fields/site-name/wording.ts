import { alternatives, plainText } from '../common/words.js';

const LEGAL_FORMS = alternatives(`
  g?gmbh(?:_&_co\\.?_kg)? ges\\.?m\\.?b\\.?h mbh ug(?:_\\(haftungsbeschränkt\\))? gbr ohg partg(?:_?mbb)? e\\._?[kvu] ltda? limited(?:_liability_company)? l\\.?l\\.?[cp] p?llc plc inc incorporated corp
  (?:pty|pvt|pte|private|co)\\.?,?_?(?:ltd|limited) s\\.?[aà]\\.?r\\.?l eurl sasu s\\.?r\\.?l\\.?s? s\\.p\\.a s\\.?n\\.?c s\\.a\\.?[su]? s\\.l\\.?u? s\\.a\\._de_c\\.v lda eireli
  b\\.v n\\.v v\\.?o\\.?f bvba sprl a/s aps oy s\\._?r\\._?o spol\\._s_r\\._?o sp\\._z_o\\._?o d\\.o\\.o kft zrt sdn\\.?_bhd p\\.[ca] ltd\\._şti`);
/** Short forms count only in capitals: `AG`, but not the `Sa` of a name. */
const SHORT_FORM = /(?<=\S\S),? (?:AG|KG|OG|SA|SAS|SL|BV|NV|AB|AS|PC|SpA)$/;
const FORM_AFTER = new RegExp(String.raw`(?<=\S),? ${LEGAL_FORMS}\.?(?![\p{L}\d]).*`, 'iu');
const FORM_BEFORE =
  /^(?:ООО|ИП|ТОВ|ЗАО|PT\.?|CV\.?|SARL|EURL|UAB|SIA) +|^(?:株式|有限|合同)会社 ?|(?:株式|有限|合同)会社$/u;

const HOMEPAGE = alternatives(`
  home(?:_?page)? start(?:seite|side|sida)? index main(?:_page)? accueil in[ií]cio inici p[aá]gina_(?:inicial|principal|de_inicio) hem hjem forside etusivu
  strona_główna úvod(?:ní_stránka)? domů domov kezdőlap főoldal acasă početna ana_?sayfa beranda trang_chủ главная(?:_страница)? начало головна αρχική 首页 首頁 ホーム トップ(?:ページ)? 홈
  (?:herzlich_)?willkommen welcome welkom bienvenue bienvenidos? benvenuti official_(?:web)?site site_officiel sito_ufficiale`);
const NO_NAME = new RegExp(
  `^(?:${HOMEPAGE}|${alternatives(`
    untitled.* document (?:my_)?(?:web_?)?site(?:_title|_name)? my_(?:blog|store|wordpress.*) blog logo (?:react|vite|next|nuxt|vue|angular)(?:_.{0,12})? create_next_app
    loading.* redirect.* coming_soon (?:your_)?company(?:_name)? all_rights.* about(?:_us)? [ck]onta[ck]?t.{0,4}(?:_us)? impressum über_uns (?:our_)?team`)})$`,
  'iu',
);
const GREETING =
  /^(?:welcome to|(?:herzlich )?willkommen (?:bei[m]?|im|in der|auf)|bienvenue (?:chez|à|au|sur)|bienvenidos? a|benvenuti (?:a|da|al)|welkom bij|bem-vindos? [aà]o?|home(?:page)? of) /i;
const SEPARATOR = /\s[-–—/~>*+]+\s|\s?[|｜•·»«›–—]\s?|\s?::?\s|[：!]|(?<=\p{Ll}{4})\. /u;

/** A name without what people would not say: its legal form, its marks and a greeting. */
export function spokenName(written: string): string | undefined {
  const name = written
    .replace(/[®™©\p{Extended_Pictographic}\ufe0f]/gu, '')
    .trim()
    .replace(GREETING, '')
    .replace(FORM_AFTER, '')
    .replace(SHORT_FORM, '')
    .replace(FORM_BEFORE, '')
    .replace(/^[\s"“„«.,:;_-]+|[\s"”“»,:;_-]+$|(?<=\p{L}{3})\.$/gu, '');
  return /\p{L}/u.test(name) && name.length > 1 && name.length <= 70 && !NO_NAME.test(name)
    ? name
    : undefined;
}

/** The parts of a title, each of which may be the name. */
export function namesIn(title: string | undefined): string[] {
  return plainText(title ?? '', 200)
    .split(SEPARATOR, 6)
    .flatMap((part) => spokenName(part) ?? []);
}

const NOTICE = /(?:©|\(c\)|copyright)(?:[\s,.:|–-]|©|copyright|by\b|\d{4}|present)*([^\n©]{2,90})/giu;
const AFTER_HOLDER =
  /\s*(?:\b(?:all rights|alle rechte|tous droits|todos (?:los|os) d|tutti i diritti|powered|proudly|designed|created|made|website by|site by|privacy|impressum|datenschutz|p\.? ?iva)|wszelkie|všechna|все права|всички права|(?<!^)\b20\d\d\b).*/iu;

/** Whom the page's copyright notices name. */
export function copyrightHolders(text: string): string[] {
  return [...text.slice(-3000).matchAll(NOTICE)]
    .slice(-2)
    .flatMap(([, rest = '']) => namesIn(rest.replace(AFTER_HOLDER, '')).slice(0, 1));
}
