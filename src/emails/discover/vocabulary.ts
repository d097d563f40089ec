/**
 * What sites call the pages that hold an address, the likeliest kind first. A phrase matches whole words
 * of a path or a label, whatever their case and accents; one that ends in `*` also matches as a prefix,
 * and one that starts with `=` only as the whole name.
 */
export const PAGE_KINDS: Record<string, string>[] = [
  // Contact
  {
    english:
      'contact*, get in touch, reach us, reach out, write to us, email us, talk to us, enquir*, inquir*, say hello, message us, =email, =e mail, =connect',
    germanAndNordic: 'kontakt*, schreiben sie uns, hafa samband',
    french: 'nous contacter, nous joindre, nous écrire, coordonnées',
    italian: 'contatt*, scrivici, recapiti',
    iberian: 'contato*, contáct*, escríbenos, fale conosco, fale connosco',
    finnish: 'yhteystiedot, ota yhteyttä, yhteys, yhteydenotto',
    hungarian: 'kapcsolat*, elérhetőség*',
    greek: 'επικοινων*, epikoinonia',
    cyrillic: 'контакт*, связаться, обратная связь, зворотній зв*',
    turkish: 'iletişim, bize ulaşın, irtibat',
    southEastAsian: 'kontak, hubungi kami, liên hệ, ติดต่อ*',
    korean: '문의*, 연락처, 오시는 길',
    arabicAndHebrew: 'اتصل بنا, تواصل معنا, צור קשר, צרו קשר',
    japanese: '問い合わせ, 問合せ, 問い合せ, 問合わせ, 連絡先, コンタクト, toiawase, otoiawase',
    chinese: '联系, 聯絡, 聯繫, 联络, lianxi*, lxwm',
  },
  // The imprint, which the law in much of Europe requires to hold an address
  {
    all: 'impressum*, imprint, mentions légales, note legali, aviso legal, colofon, impresszum, impresum, anbieterkennzeichnung, 特定商取引, tokushoho, künye, реквизиты',
  },
  // About
  {
    english: 'about, about us, who we are, our story',
    german: 'über uns, ueber uns, über mich, ueber mich, wir über uns',
    french: 'à propos, qui sommes nous',
    italian: 'chi siamo, chi sono',
    iberian: 'quiénes somos, nosotros, sobre, acerca de, quem somos, qui som',
    dutch: 'over ons, over mij, wie zijn wij',
    nordic: 'om oss, om os, meistä, tietoa meistä',
    central: 'o nas, o firmie, o nama, rólunk, despre noi, apie mus, par mums, meist',
    greek: 'σχετικά, ποιοι είμαστε',
    cyrillic: 'о нас, о компании, o kompanii, про нас, за нас',
    turkish: 'hakkımızda, hakkında',
    japanese: '会社概要, 会社案内, 企業情報, 店舗情報, 私たちについて',
    chinese: '关于, 關於, 公司简介, 公司簡介, guanyu*',
  },
  // Pages that often list people or places
  {
    people:
      'team, staff, équipe, equipo, ansprechpartner, customer service, support, kundenservice, klantenservice, =attorneys, =anwälte, =anwaelte',
    business: '=info, =company, =unternehmen, =praxis, =kanzlei, =azienda, =empresa, infos pratiques',
    places:
      'find us, visit us, =visit, =directions, location, locations, anfahrt, dove siamo, dónde estamos, nous trouver, アクセス',
  },
  // Legal notices
  {
    all: 'legal, disclaimer, rechtliches, nota prawna',
  },
  // Privacy and terms
  {
    privacy:
      'privacy*, datenschutz*, confidentialité, privacidad*, prywatności, adatvédelm*, integritetspolicy, personvern*, privatlivspolitik, tietosuoja*, osobních údajů, gizlilik, kvkk, конфиденциальности, プライバシー, 個人情報, 隐私, 隱私',
    terms: 'terms, agb, cgv, cgu, rodo, algemene voorwaarden, regulamin',
  },
];
