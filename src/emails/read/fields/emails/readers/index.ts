import type { Reader } from '../reader.js';
import { attributes } from './attributes.js';
import { jsonLd } from './json-ld.js';
import { links } from './links.js';
import { metadata } from './metadata.js';
import { scriptData } from './script-data.js';
import { plainText } from './text.js';

/** Where a page publishes addresses openly. */
export const READERS: Reader[] = [links, plainText, jsonLd, metadata];

/** Where a page may keep an address that it does not show. Asked only if nothing credible was found. */
export const FALLBACKS: Reader[] = [attributes, scriptData];
