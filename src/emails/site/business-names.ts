import { wordSet } from '../read/html/word-set.js';
import { overlap } from './names.js';

const SHORTEST_WORD = 4;

/** Lower-case words without accents. `Müller's` and `muellers` give the same. */
export function wordsOf(name: string): string[] {
  const plain = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replaceAll('ß', 'ss');
  return (
    plain
      .replace(/[øæłđı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
      .replace(/([aou])e/g, '$1')
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

const PLAIN_LETTERS: Record<string, string> = { ø: 'o', æ: 'a', ł: 'l', đ: 'd', ı: 'i' };
const plainSet = (words: string): ReadonlySet<string> => wordSet(wordsOf(words).join(' '));

/** What a list writes of a name and a site leaves out, or the other way round. */
const OPTIONAL =
  plainSet(`the and of at und der die das et le la les l de du des di del da il el los y e en het van
  dr ltd limited llc llp inc corp co company plc pty pvt gmbh mbh ag kg ug ohg gbr sarl sas sa srl snc spa sl lda ltda
  bv nv ab as aps oy kft sro ooo ооо www com`);

/** Words for a kind of business, which many names share. */
const TRADES =
  plainSet(`restaurant ristorante restaurante trattoria osteria pizzeria pizza bistro brasserie cafe caffe
  coffee bar pub grill kitchen diner sushi noodle burger bakery bäckerei boulangerie panaderia pasticceria bakkerij
  butcher metzgerei hotel hostel inn gasthof gasthaus pension camping salon hair friseur coiffure barber barbers beauty
  nails massage tattoo yoga fitness gym dental dentist dentistry zahnarzt clinic clinica klinik medical health praxis
  cabinet physio pharmacy farmacia pharmacie apotheke apteka apotheek optik vet veterinary law legal kanzlei studio
  photography design auto garage motors autohaus plumbing plumber electric electrical roofing heating cleaning
  construction builders realty immobilien insurance travel tours florist flowers boutique shop store market mart
  school academy church club centre center house services service group`);

const essentialWords = (name: string): string[] => wordsOf(name).filter((word) => !OPTIONAL.has(word));

/** The words that tell a name from others of its trade and town. */
export function distinctiveWords(name: string, city = ''): string[] {
  const town = wordsOf(city);
  return essentialWords(name).filter((word) => !TRADES.has(word) && !town.includes(word) && /\D./.test(word));
}

export function namesTrade(name: string): boolean {
  return wordsOf(name).some((word) => TRADES.has(word));
}

/** Whether two names are one: equal, one inside the other, or one the other's initials. */
export function isSameName(a: string, b: string, city?: string): boolean {
  const isIn = (short: string, long: string): boolean => {
    const [part, words] = [essentialWords(short).join(''), essentialWords(long)];
    if (part === words.join('')) return part !== '';
    if (distinctiveWords(short, city).length === 0 || part.length > words.join('').length) return false;
    const initials = words.map((word) => word.charAt(0)).join('');
    // Chinese and Japanese names are short, and have no spaces.
    const isInside = /[\u3040-\ud7af]/.test(part)
      ? words.join('').includes(part)
      : overlap(part, words.join(''));
    return isInside || words.includes(part) || (part.length > 2 && initials.startsWith(part));
  };
  return isIn(a, b) || isIn(b, a);
}

/** Whether a text, such as a path or a mailbox, has the first distinctive word of a name in it. */
export function mentions(text: string, name: string, city?: string): boolean {
  const [word] = distinctiveWords(name, city);
  if (!word) return isSameName(text, name, city);
  const words = wordsOf(text);
  const isLong = word.length >= SHORTEST_WORD || /[\u3040-\ud7af]/.test(word);
  return words.includes(word) || (isLong && words.join('').includes(word));
}

/** Whether a host's name is made from this name, and not just from its trade. */
export function isNamedAfter(host: string, name: string): boolean {
  const [first = '', second] = essentialWords(name);
  const start = first + (second ?? '');
  return (
    isSameName(host, name) ||
    (distinctiveWords(name)[0] === first && wordsOf(host).join('').startsWith(start))
  );
}
