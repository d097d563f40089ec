const anyOf = (phrases: string, flags = 'giu'): RegExp =>
  new RegExp(
    phrases
      .trim()
      .split(/\s*\n\s*/)
      .join('|'),
    flags,
  );

/** The words by which a page introduces someone else, under the code that reports whom. Each line is one or more patterns. */
export const CREDITS: Record<string, RegExp> = {
  designer: anyOf(`
    (?:(?:web ?)?site|page|theme|template|design|development)(?: (?:is|was))?(?: \\p{L}+ed)?(?: (?:and|&) \\p{L}+)? by\\b
    (?:designed|developed|powered|coded|maintained|built|created|(?:hand)?crafted|made with .{1,8}|\\bseo)(?: (?:and|&) \\p{L}+)? by\\b
    web[ -]?(?:design|develop(?:ment|er))(?:er|ed)?\\b|(?:website|site) (?:design|credits?)\\b|\\b(?:design|webs?ite credit|webmaster) ?:|\\bdeveloper'?s?'? (?:details|info|contact) ?:
    (?:gestaltung|realisierung|realisation|umsetzung|programmierung|konzeption|layout|webentwicklung)(?= ?(?::|und|&|,|/|durch|der (?:web|internet|seite|homepage)|\\n))
    (?:erstellung|betreuung) (?:der|dieser) (?:web|internet|homepage)\\p{L}*
    (?:erstellt|gestaltet|realisiert|umgesetzt|entwickelt|programmiert) (?:von|durch)|(?:werbe|internet|web)agentur|technische (?:betreuung|umsetzung)
    (?:réalisé|conçu|créé|développé|propulsé)e? par|(?:réalisation|conception|création|développement)(?= ?(?::|et|&|du site|web|graphique|\\n))|agence web
    (?:realizzato|sviluppato|progettato|creato) da|realizzazione (?:del )?sit[oi]|web agency|\\bcr[eé]dits ?:
    (?:diseñad|desarrollad|cread|realizad|desenvolvid|criad|feit|hech)[oa] por|(?:diseño|desarrollo) (?:y desarrollo )?web|criação de sites?
    (?:ontworpen|ontwikkeld|gemaakt|gerealiseerd|gebouwd|website|ontwerp) door|realisatie ?:
    (?:realizacja|wykonanie|projekt)(?= ?(?::|i wykonanie|i realizacja|strony))|(?:wykonan|stworzon|zaprojektowan)[aeo] przez|vytvořil|tvorba web|készítette|web tasarım
    toteutus ?:|κατασκευή ιστοσελίδ|izrada (?:web|sajta)|(?:skapad|utvecklad|utviklet|designet|udviklet) a[vf]\\b|(?:разработка|создание|дизайн) сайт|сайт (?:разработан|создан)|サイト制作|技术支持`),
  host: anyOf(`
    hosted (?:by|with)|hosting(?: (?:by|provider|company|provided)|[ -]?anbieter|(?= ?[:\\n]))|web ?host|\\bhoster\\b|gehostet|gehost door
    hébergeur|hébergée?s? (?:par|chez)|hébergement(?= ?(?::|du site|web|\\n))|ospitato (?:da|su)|(?:alojad|hospedad)[oa] (?:por|en)|alojamiento web|proveedor de (?:alojamiento|hosting)
    tárhely|хостинг`),
  regulator: anyOf(`
    (?:supervisory|regulatory|data protection) (?:authority|body|commission)|information commissioner|\\bthe ico\\b|ombuds(?:man|mann|stelle)|dispute resolution (?:body|entity|provider)
    aufsichtsbehörde|datenschutzbehörde|(?:landes|bundes)(?:datenschutz)?beauftragte|(?:sächsische|hessische|hamburgische|berliner) (?:datenschutz)?beauftragte|landesamt für|schlichtungsstelle|plattform .{0,20}streitbeilegung|zuständige (?:aufsichts|erlaubnis)?behörde|(?:zuständige|ärzte|anwalts|notar|handwerks|handels|berater|apotheker|architekten|wirtschafts) ?kammer|kassen(?:zahn)?ärztliche
    autorité de contrôle|médiat(?:eur|ion) de (?:la )?consommation|médiateur(?! familial)|\\bcnil\\b|garante (?:per la protezione|della privacy|privacy)|autorità di controllo
    autoridad de control|agencia española de protección|autoridade (?:nacional|de controlo)|resolução (?:alternativa )?de (?:litígios|conflitos)
    information regulator|complaints? (?:commission(?:er)?|assistance unit)|centro de arbitragem|békéltető|obchodn[íá] in[sš]pek|orgán dozoru
    autoriteit persoonsgegevens|privacycommissie|gegevensbeschermingsautoriteit|autorité de protection des données|geschillencommissie|toezichthouder|organ(?:u|em)? nadzorcz|urzędu? ochrony danych|роскомнадзор`),
  reviewer: anyOf(
    `\\b(?:review(?:ed)?|comment|testimonial) (?:by|from)|bewertung von|kommentar von|avis de|recensione di|reseña de|["”»] ?[–—-] (?=[^\\n]{0,30}$)`,
  ),
};

/** Credits that name no trade and no website, so that they may as well be about the business's own work. */
export const VAGUE =
  /^(?!.*(?:web|sit[eio]|seite|page|theme|template|powered|umsetzung|programmierung|agen[tcz]|stron|сайт|サイト|技术|hébergeur|hoster|hosting.|tárhely|ιστο))/iu;

/** Words by which a page turns back to the business itself. */
export const OWN_VOICE = anyOf(
  `
  (?:contact|e-?mail|write to|reach|call|tell|give|to) (?:us|me)\\b|get in touch|our e-?mail|bookings?|enquiries|orders|exercise (?:\\w+ ){1,3}rights?
  schreiben sie uns|erreichen (?:sie )?uns|an uns\\b|unsere e-?mail|verantwortlich|betreiber|inhaber|registergericht|ust-?id|umsatzsteuer
  nous (?:contacter|écrire|joindre)|contactez-nous|éditeur|propriétaire|responsable|direct(?:eur|rice) de (?:la )?publication|exercer \\p{L}+ droits?|r[eé]serv(?:ation|ierung|as)
  contattaci|scrivici|titolare|esercitare|contáct[ae]nos|escríbenos|ejercer|ejercitar|neem (?:dan )?contact|contact met ons
  ©|copyright|\\n(?:kontakt|contact|contatti|contacto|impressum):? ?\\n`,
  'iu',
);
