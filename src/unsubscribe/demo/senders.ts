/** How a sender's site behaves. Each is a path on the demo's web server. */
export type Behaviour = 'one-click' | 'redirect' | 'confirm' | 'topics' | 'login';

export interface Sender {
  name: string;
  address: string;
  way: Behaviour | 'mailto';
  /** Its messages after the first scan, in hours. */
  later?: number[];
  trait?: 'junk' | 'forged' | 'unsigned' | 'discussion' | 'forwarded';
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
  { name: 'Prize Desk', address: 'winner@prizedesk.example', way: 'one-click', trait: 'junk' },
  { name: 'Northbank Security', address: 'alerts@northbank.example', way: 'one-click', trait: 'forged' },
  { name: 'Toner Direct', address: 'sales@tonerdirect.example', way: 'mailto', trait: 'unsigned' },
  { name: 'Bram (Choir list)', address: 'tenors@choir.example', way: 'mailto', trait: 'discussion' },
  { name: 'Noor', address: 'noor@family.example', way: 'confirm', trait: 'forwarded' },
];
