/**
 * What sites call the pages that hold an address, the likeliest kind first. A phrase matches whole words
 * of a path or a label, whatever their case and accents; one that ends in `*` also matches as a prefix,
 * and one that starts with `=` only as the whole name.
 */
export const PAGE_KINDS: Record<string, string>[] = [
  // Contact
  {
    english: `contact*, get in touch, keep in touch, reach us, reach me, reach out, write to us, email us, email me,
      talk to us, enquir*, inquir*, say hello, =say hi, message us, send a message, drop us a line, =let s talk,
      =let s chat, =let s connect, =email, =e mail, =connect, =send mail, =mail form`,
    german: 'kontakt*, schreiben sie uns, schreib uns, so erreichen sie uns',
    icelandic: 'hafa samband',
    french: 'nous contacter, nous joindre, nous écrire, coordonnées',
    italian: 'contatt*, scrivici, recapiti, richiedi informazioni',
    iberian: 'contato*, contáct*, escríbenos, fale conosco, fale connosco, harreman*',
    celtic: 'cysyllt*, teagmháil',
    finnish: 'yhteystiedot, ota yhteyttä, yhteys, yhteydenotto',
    baltic: 'võta ühendust, susisiek*, sazin*',
    westSlavic: 'napisz do nas, skontaktuj*, napište nám, napíšte nám',
    hungarian: 'kapcsolat*, elérhetőség*',
    greek: 'επικοινων*, epikoinonia, epikinonia',
    cyrillic:
      'контакт*, связаться, обратная связь, напишите нам, зворотній зв*, зв язатися, свържете се, байланыс, svyaz',
    caucasian: 'კონტაქტი, =կապ, əlaqə',
    turkish: 'iletişim, bize ulaşın, irtibat',
    southAsian: 'संपर्क, যোগাযোগ',
    southEastAsian: 'kontak, hubungi, liên hệ, ติดต่อ*, makipag ugnayan',
    swahili: 'wasiliana*, mawasiliano',
    korean: '문의*, 연락처, 오시는 길, 고객센터',
    arabicAndPersian: 'اتصل, اتصل بنا, تواصل معنا, تماس, ارتباط با ما',
    hebrew: 'צור קשר, צרו קשר, יצירת קשר',
    japanese: '問い合わせ, 問合せ, 問い合せ, 問合わせ, 連絡先, コンタクト, toiawase, otoiawase',
    chinese: '联系, 聯絡, 聯繫, 联络, lianxi*, lxwm',
  },
  // The imprint, which the law in much of Europe requires to hold an address
  {
    all: `impressum*, imprint, legal notice, site notice, offenlegung, anbieterkennzeichnung, mentions légales,
      informations légales, note legali, dati societari, aviso legal, colofon, bedrijfsgegevens, impresszum,
      impresum, dane firmy, 特定商取引, tokushoho, künye, реквизиты`,
  },
  // About
  {
    english: 'about, about us, who we are, our story',
    german: 'über uns, ueber uns, über mich, ueber mich, wir über uns, das sind wir, wer wir sind',
    french: 'à propos, qui sommes nous, qui suis je, notre histoire, =la société',
    italian: 'chi siamo, chi sono, =l azienda',
    iberian: 'quiénes somos, nosotros, sobre, acerca de, conócenos, quem somos, qui som',
    dutch: 'over ons, over mij, wie zijn wij, ons verhaal',
    nordic: 'om oss, om os, om mig, meistä, tietoa meistä',
    central: 'o nas, o mnie, o mně, o firmie, o nama, rólunk, despre noi, =despre, apie mus, par mums, meist',
    greek: 'σχετικά, ποιοι είμαστε',
    cyrillic: 'о нас, о компании, o kompanii, про нас, за нас',
    turkish: 'hakkımızda, hakkında',
    southEastAsian: 'tentang kami, giới thiệu, เกี่ยวกับ*',
    korean: '회사소개',
    arabicAndHebrew: 'من نحن, درباره ما, אודות',
    japanese: '会社概要, 会社案内, 企業情報, 店舗情報, 運営会社, 事務所概要, 私たちについて',
    chinese: '关于, 關於, 公司简介, 公司簡介, guanyu*',
  },
  // Pages that often list people or places
  {
    people: `team, staff, our people, équipe, equipo, ansprechpartner, customer service, customer care, support,
      kundenservice, klantenservice, =attorneys, =anwälte, =anwaelte`,
    business:
      '=info, =company, =unternehmen, =anfrage, =bio, connect with us, =связь, =praxis, =kanzlei, =azienda, =empresa, infos pratiques',
    places: `find us, visit us, =visit, =directions, location, locations, our office, our offices, anfahrt,
      erreichbarkeit, bereikbaarheid, =spojení, =standort, =standorte, öffnungszeiten, dove siamo, come raggiungerci, dónde estamos, onde estamos,
      cómo llegar, ubicación, nous trouver, =accès, plan d accès, hitta hit, find os, アクセス`,
  },
  // Privacy policies, which must say whom to write to
  {
    all: `privacy*, datenschutz*, confidentialité, privacidad*, prywatności, adatvédelm*, integritetspolicy,
      personvern*, privatlivspolitik, tietosuoja*, osobních údajů, gizlilik, kvkk, rodo, конфиденциальности,
      プライバシー, 個人情報, 隐私, 隱私`,
  },
  // Terms and other legal notices
  {
    all: `legal, disclaimer, rechtliches, nota prawna, terms, refund policy, agb, cgv, cgu, algemene voorwaarden,
      regulamin, podmínky, ászf, käyttöehdot, köpvillkor, handelsbetingelser, termeni și condiții, όροι χρήσης`,
  },
  // Pages that tell a customer what to do next
  {
    all: `=faq, =faqs, =help, =feedback, get a quote, request a quote, demande de devis, work with me, hire me,
      =book now, =booking, =bookings, =reservations`,
  },
];
