import type { Reader } from '../reader.js';
import { cloudflare } from './cloudflare.js';
import { emailProtector } from './email-protector.js';
import { encodedAttributes } from './encoded-attributes.js';
import { encodedLiterals } from './encoded-literals.js';
import { joomlaHiddenMail } from './joomla-hidden-mail.js';
import { picturedAt } from './pictured-at.js';
import { scrambledText } from './scrambled-text.js';
import { scripts } from './scripts.js';
import { spamspan } from './spamspan.js';
import { splitAttributes } from './split-attributes.js';
import { TOKEN_CLOAKS } from './tokens.js';
import { typo3 } from './typo3.js';
import { words } from './words.js';

/** Every way of hiding an address that can be undone without a browser, the specific ones first. */
export const CLOAKS: Reader[] = [
  cloudflare,
  joomlaHiddenMail,
  emailProtector,
  typo3,
  ...TOKEN_CLOAKS,
  spamspan,
  splitAttributes,
  scripts,
  encodedLiterals,
  encodedAttributes,
  scrambledText,
  picturedAt,
  words,
];
