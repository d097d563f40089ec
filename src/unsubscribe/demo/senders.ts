/** How a sender's site behaves. Each is a path on the demo's web server. */
export type Behaviour = 'one-click' | 'redirect' | 'confirm' | 'topics' | 'login';

export interface Sender {
  name: string;
  address: string;
  way: Behaviour | 'mailto';
  /** Its messages after the first scan, in hours. */
  later?: number[];
  trait?: 'junk' | 'forged' | 'unsigned' | 'discussion' | 'forwarded' | 'transactional' | 'new';
  subject?: string;
}

export const DEMO_USER = 'ada@mailbox.example';
export const KEPT_DOMAIN = 'riverside-library.example';

export const SENDERS: Sender[] = [
  {
    name: 'Megadeal Outlet',
    address: 'offers@megadeal.example',
    way: 'one-click',
    later: [3, 30, 54, 57, 100, 148, 150, 153, 200, 246, 250, 294, 340, 343, 390],
  },
  { name: 'Skyhop Travel', address: 'fares@skyhop.example', way: 'mailto', later: [1, 122, 290] },
  { name: 'Copper Kettle Coffee', address: 'news@copperkettle.example', way: 'one-click', later: [1] },
  { name: 'Parcel & Pine', address: 'hello@parcelandpine.example', way: 'one-click' },
  { name: 'The Allotment Gazette', address: 'gazette@allotment.example', way: 'mailto' },
  { name: 'Stride Running', address: 'club@stride.example', way: 'confirm' },
  { name: 'Ledgerly', address: 'product@ledgerly.example', way: 'topics' },
  { name: 'Hotel Meridian', address: 'stay@meridian.example', way: 'redirect' },
  { name: 'StreamBox', address: 'picks@streambox.example', way: 'login' },
  { name: 'Riverside Library', address: `events@${KEPT_DOMAIN}`, way: 'one-click' },
  {
    name: 'Swiftpost',
    address: 'tracking@swiftpost.example',
    way: 'one-click',
    trait: 'transactional',
    subject: 'Your parcel is out for delivery',
  },
  {
    name: 'Harbour Bank',
    address: 'alerts@harbourbank.example',
    way: 'one-click',
    trait: 'transactional',
    subject: 'Security alert: new sign-in',
  },
  {
    name: 'Fernhill Garden Centre',
    address: 'news@fernhill.example',
    way: 'one-click',
    trait: 'new',
    later: [40, 110, 180, 250, 320, 388],
    subject: 'Spring bulbs: 20% off this weekend',
  },
  {
    name: 'The Sunday Crossword',
    address: 'puzzles@crossword.example',
    way: 'mailto',
    trait: 'new',
    later: [50, 218, 386],
    subject: 'This week: a grid with no black squares',
  },
  { name: 'Prize Desk', address: 'winner@prizedesk.example', way: 'one-click', trait: 'junk' },
  { name: 'Northbank Security', address: 'alerts@northbank.example', way: 'one-click', trait: 'forged' },
  { name: 'Toner Direct', address: 'sales@tonerdirect.example', way: 'mailto', trait: 'unsigned' },
  { name: 'Bram (Choir list)', address: 'tenors@choir.example', way: 'mailto', trait: 'discussion' },
  { name: 'Noor', address: 'noor@family.example', way: 'confirm', trait: 'forwarded' },
];
