const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const AT_HOME = /^(US|PR)$/;

let countries: Set<string> | undefined;

/** Every other country's code and English name, in lower case. */
function listCountries(): Set<string> {
  const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  return new Set(
    codes.flatMap((code) => {
      const name = AT_HOME.test(code) ? undefined : names.of(code);
      return name ? [code.toLowerCase(), name.toLowerCase()] : [];
    }),
  );
}

export function isForeignCountry(nameOrCode: string): boolean {
  countries ??= listCountries();
  return countries.has(nameOrCode.trim().toLowerCase());
}

/** Where a state shares its name or code with a country or a foreign state: the best-known places there. */
const NAMESAKES: Record<string, RegExp> = {
  GA: /^(t['’]?bilisi|batumi|kutaisi|rustavi|gori|zugdidi|poti|telavi|kobuleti|borjomi|bakuriani|gudauri|mtskheta|ad?jara|kakheti|imereti)$/i,
  CA: /^(AB|BC|MB|NB|NL|NS|ON|PE|QC|SK|alberta|british columbia|manitoba|nova scotia|qu[eé]bec|saskatchewan|toronto|montr[eé]al|vancouver|calgary|edmonton|ottawa|winnipeg)$/i,
  WA: /^(perth|fremantle|mandurah|bunbury|geraldton|kalgoorlie)$/i,
  DE: /^(berlin|hamburg|munich|münchen|cologne|köln|frankfurt|stuttgart|düsseldorf)$/i,
  IN: /^(mumbai|new delhi|bangalore|bengaluru|chennai|hyderabad|kolkata|pune)$/i,
};

/** Whether the parts of an address around a state's name or code show that it is no US state. */
export function isAbroad(before: readonly string[], state: string, after: readonly string[]): boolean {
  return after.some(isForeignCountry) || before.some((part) => NAMESAKES[state]?.test(part));
}
