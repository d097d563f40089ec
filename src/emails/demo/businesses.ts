export interface DemoBusiness {
  name: string;
  website: string;
  /** By path: a page's content, or an error status. A business with none has no server. */
  pages?: Record<string, string | number>;
}

const menu = (...names: string[]): string =>
  names.map((name) => `<a href="/${name.toLowerCase()}">${name}</a>`).join(' ');

/** Only a browser sees this address: the page asks for it after loading. */
const LATE_ADDRESS = `<p id="mail"></p><script>
  fetch('/mailbox.txt').then((answer) => answer.text()).then((name) => {
    document.getElementById('mail').textContent = name + '@' + location.hostname;
  });
</script>`;

/** Invented businesses. Their names are answered by the demo's own proxy and never looked up. */
export const BUSINESSES: DemoBusiness[] = [
  {
    name: 'Quillmere Bakery',
    website: 'quillmere-bakery.com',
    pages: {
      '/': 'Orders: <a href="mailto:hello@quillmere-bakery.com">write to us</a>, or call <a href="tel:+442079460321">the shop</a>. <p>Owner: Edith Quillmere, edith@quillmere-bakery.com</p>',
    },
  },
  {
    name: 'Tarnwick Dental',
    website: 'https://www.google.com/url?q=http://tarnwick-dental.co.uk/',
    pages: { '/': 'Appointments: reception [at] tarnwick-dental [dot] co [dot] uk' },
  },
  {
    name: 'Tischlerei Olbrenner',
    website: 'http://tischlerei-olbrenner.de',
    pages: {
      '/': menu('Leistungen', 'Impressum'),
      '/impressum': '<p>Inhaberin: Marta Olbrenner</p><p>E-Mail: info@tischlerei-olbrenner.de</p>',
    },
  },
  {
    name: 'Fennrow Florists',
    website: 'http://fennrow-florists.com',
    pages: {
      '/': `${menu('Contact')} <footer>Website designed by Pixelmarrow: studio@pixelmarrow-design.com</footer>`,
      '/contact': 'Write to shop@fennrow-florists.com, or for your big day to weddings@fennrow-florists.com',
    },
  },
  {
    name: 'Ossary Yoga',
    website: 'http://ossary-yoga.com',
    pages: { '/': LATE_ADDRESS, '/mailbox.txt': 'studio' },
  },
  {
    name: 'Trattoria Velmonte',
    website: 'http://trattoria-velmonte.it',
    pages: { '/': menu('Contatti'), '/contatti': LATE_ADDRESS, '/mailbox.txt': 'prenotazioni' },
  },
  {
    name: 'Brackwater Cycles',
    website: 'http://brackwater-cycles.com',
    pages: {
      '/': menu('Contact'),
      '/contact':
        '<form method="post"><input type="email" name="email" placeholder="you@example.com"><textarea name="message"></textarea><button>Send</button></form>',
    },
  },
  { name: 'Hallowick Books', website: 'http://hallowick-books.com', pages: { '/': 404 } },
  {
    name: 'Merrowgate Legal',
    website: 'http://merrowgate-legal.com',
    pages: { '/robots.txt': 'User-agent: *\nDisallow: /', '/': 'office@merrowgate-legal.com' },
  },
  { name: 'Dunmarrow Garage', website: 'dunmarrow-garage.com' },
  { name: 'Pellam Street Barbers', website: 'https://www.facebook.com/pellamstreetbarbers' },
  { name: 'Corner Kiosk', website: 'N/A' },
];
