import iconv from 'iconv-lite';

/** What spreadsheets and editors save in. jschardet knows many more, each a chance to guess wrong. */
const IN_USE =
  `utf-16 utf-16-le utf-16-be utf-32 cp1252 cp1250 cp1251 cp1253 cp1254 cp1255 cp1256 cp1257 cp874
  cp932 euc-jp gb18030 big5 cp949 koi8-r mac-roman cp850 cp866`.split(/\s+/);
const FOREIGN = String.raw`[^\p{sc=Latin}\0-\x7f\xa0‘’“”„«»–—…´®™°€£¿¡]`;
const CAPITAL = String.raw`(?![A-Z])\p{Lu}`;
/** A Latin word with another script, a symbol or a capital inside it. */
const GARBLED = new RegExp(
  String.raw`[a-z]${FOREIGN}|${FOREIGN}[a-z]|\p{Ll}${CAPITAL}|\p{L}${CAPITAL}\p{Ll}`,
  'u',
);
/** Most lists that are not UTF-8 come from a Western copy of Excel. */
const WESTERN = { name: 'windows-1252', headStart: 1.2 };

/** The likeliest encoding of text that is not UTF-8, or undefined for bytes that are no text. */
export async function guessEncoding(sample: Buffer): Promise<string | undefined> {
  const { detectAll } = await import('jschardet');
  const western = iconv.decode(sample, WESTERN.name);
  const [best, ...others] = detectAll(sample, { detectEncodings: IN_USE, minimumThreshold: 0 })
    .flatMap(({ encoding, confidence }) => {
      if (!encoding) return [];
      const text = iconv.decode(sample, encoding);
      const name = text === western ? WESTERN.name : encoding.toLowerCase();
      return { name, text, score: confidence * (text === western ? WESTERN.headStart : 1) };
    })
    .sort((a, b) => b.score - a.score);
  // A few names leave several code pages all but tied.
  const close = best ? [best, ...others.filter(({ score }) => score * 2 >= best.score)] : [];
  return (close.find(({ text }) => !GARBLED.test(text)) ?? best)?.name;
}
