import { z } from 'zod';
import { type Field, isShowable } from '../field.js';
import { ownProfiles } from './own-profiles.js';
import { networkOf } from './socials.js';

const MOST_PROFILES = 12;
/** More profiles than this on one network are staff, partners or a feed. The first ones are the likeliest. */
const MOST_PER_NETWORK = 2;

function distinct(profiles: string[]): string[] {
  const kept: string[] = [];
  for (const profile of profiles) {
    if (kept.length === MOST_PROFILES) break;
    const network = networkOf(profile);
    const fellows = kept.filter((other) => other.startsWith(network));
    const isNew = fellows.every((other) => other.toLowerCase() !== profile.toLowerCase());
    if (isNew && fellows.length < MOST_PER_NETWORK) kept.push(profile);
  }
  return kept;
}

const on = (home: string) => (profiles: string[]) =>
  profiles.find((profile) => profile.startsWith(`https://${home}/`)) ?? null;

export const socialsField = {
  schema: z.array(z.string()).default([]),
  read: (source) => distinct(ownProfiles(source)),
  merge: (earlier, later) => distinct([...earlier, ...later]),
  scrub: (profiles, suppressed) => profiles.filter((profile) => isShowable(profile, suppressed)),
  columns: { socials: (profiles) => profiles },
  profileColumns: {
    facebook: on('www.facebook.com'),
    instagram: on('www.instagram.com'),
    linkedin: on('www.linkedin.com'),
    x: on('x.com'),
    youtube: on('www.youtube.com'),
    tiktok: on('www.tiktok.com'),
    pinterest: on('www.pinterest.com'),
    threads: on('www.threads.com'),
    bluesky: on('bsky.app'),
    xing: on('www.xing.com'),
    vk: on('vk.com'),
    telegram: on('t.me'),
    whatsapp: on('wa.me'),
  },
} satisfies Field<string[]>;
