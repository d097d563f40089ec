import { isRoleWord } from '../rules/mailboxes.js';

/** A well-formed address in its writer's capitals, and the text on either side. */
interface Setting {
  before: string;
  local: string;
  domain: string;
  after: string;
  hosts: string[];
}

const OTHER_SERVICE = /(?:^|[\s(])@$|\b(?:mastodon|fediverse|xmpp|jabber|matrix)[\s:]{1,3}$/i;
/** The word before a name such as `@acme.studio`, where no space parts them. */
const LEADS_TO_HANDLE = /^(?:instagram|insta|twitter|tiktok|facebook|threads|follow)$/i;
const LOGIN = /(?:\/\/[^\s/]*|\b(?:sips?|acct|ssh|ftp):|\b(?:ssh|scp|sftp) |\bpass(?:word|wort): ?)$/i;
const URL_START = /(?:\/\/|www\.|(?:^|[\s"'(=])\.{0,2}\/)\S*[/=]$/;
const ELLIPSIS = /\w(?:…|\.{2,}|[*•]+)$|(?:\*{3}|•{2})$/;

/** How the words around it show that an address is none, under the code that reports it. */
const FLAWS: Record<string, (setting: Setting) => boolean> = {
  handle: ({ before, local, domain, hosts }) =>
    OTHER_SERVICE.test(before) || (LEADS_TO_HANDLE.test(local) && !hosts.includes(domain.toLowerCase())),
  url_credentials: ({ before, after }) => LOGIN.test(before) || /^:[\w~-]*\//.test(after),
  // A slash also parts a website from its address, as in `www.acme.com/info@acme.com`.
  part_of_url: ({ before, domain }) => URL_START.test(before) && !before.endsWith(`www.${domain}/`),
  masked: ({ before, local, after }) =>
    (ELLIPSIS.test(before) && !isRoleWord(local.toLowerCase())) ||
    /^[^x]{0,3}x{3,}[^x]{0,2}$/i.test(local) ||
    /^(?:\*+|…)\w/.test(after),
  placeholder: ({ before }) => /[%$]$/.test(before),
  // A name and the start of the next sentence, as in `Yoga@Home.Now`.
  prose: ({ local, domain, hosts }) =>
    /^[A-Z][a-z]+@[A-Z][a-z]+\.(?!Com|Net|Org|Edu|Gov|Biz|Info)[A-Z][a-z]{2,}$/.test(`${local}@${domain}`) &&
    !isRoleWord(local.toLowerCase()) &&
    !hosts.includes(domain.toLowerCase()),
};

export function flawOf(setting: Setting): string | undefined {
  if (/mailto:\/*$/i.test(setting.before)) return undefined;
  return Object.entries(FLAWS).find(([, isFlawed]) => isFlawed(setting))?.[0];
}
