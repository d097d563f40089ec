import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { tempFolder } from '../../test/support/cli.js';
import { startDovecot } from '../../test/support/dovecot.js';
import { newInstallation } from '../../test/unsubscribe/support/installation.js';
import { ADA, KEY, letter, oneClick } from '../../test/unsubscribe/support/letters.js';
import { startSenders } from '../../test/unsubscribe/support/senders.js';

const MESSAGES = 50_000;
const LISTS = 500;
const ROW =
  '<tr><td style="padding:8px">Fresh offers. <a href="https://shop.test/p?id=1">See more</a></td></tr>\r\n';
const NEWSLETTER = `<table>${ROW.repeat(200)}</table>`;
const ATTACHMENT = `${'QUJD'.repeat(19)}\r\n`.repeat(20_000);

const senders = await startSenders();
const dovecot = await startDovecot(senders.tls);
afterAll(() => Promise.all([dovecot.stop(), senders.stop()]));

/** The signature leaves the Message-ID out, so that one serves for many messages. */
function newsletter(domain: string, url: string) {
  const source = letter({ From: `news@${domain}`, ...oneClick(url) }, NEWSLETTER);
  return KEY.sign(source, domain, 'From:To:List-Unsubscribe:List-Unsubscribe-Post');
}

/** Half newsletters, a tenth forgeries, and the rest personal mail, of which 1 in 200 carries 1.5 MB. */
async function fillMailbox(url: string) {
  const lists: string[] = [];
  for (let list = 0; list < LISTS; list++) lists.push(await newsletter(`shop${list}.test`, url));
  const forged = (await newsletter('bank.test', url)).replace('Fresh', 'False');
  const personal = letter({ From: 'noor@family.test' }, '<p>See you on Sunday.</p>\r\n'.repeat(100));
  const photo = { 'Content-Type': 'image/jpeg', 'Content-Transfer-Encoding': 'base64' };
  const large = letter({ From: 'noor@family.test', ...photo }, ATTACHMENT);
  for (let n = 0; n < MESSAGES; n++) {
    const other = n % 10 === 1 ? forged : n % 500 === 3 ? large : personal;
    const source = n % 2 === 0 ? lists[(n / 2) % LISTS] : other;
    dovecot.deliver(ADA, source.replace('@letters.test', `.${n}@letters.test`));
  }
}

it(`scans ${MESSAGES} messages in under 300 MB, and fetches none of them again`, async () => {
  const [probe, peak] = ['probe.cjs', 'peak'].map((name) => join(tempFolder(), name));
  const report = `require('fs').writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS))`;
  writeFileSync(probe, `process.on('exit', () => ${report});`);
  const cli = newInstallation(senders, dovecot, { NODE_OPTIONS: `--require ${probe}` });
  const url = senders.link();
  await fillMailbox(url);
  await cli.add(ADA);

  const measure = async () => {
    const start = Date.now();
    const { stderr } = await cli.scan().done;
    const seconds = (Date.now() - start) / 1000;
    const peakMb = Math.round((Number(readFileSync(peak, 'utf8')) * 1024) / 1e6);
    return {
      seconds,
      peakMb,
      ...(await dovecot.lastFetches(ADA)),
      messages: Number(/finished: messages=(\d+)/.exec(stderr)?.[1]),
    };
  };
  const [first, second] = [await measure(), await measure()];
  process.stdout.write(`${JSON.stringify({ first, second }, null, 2)}\n`);
  expect([first.messages, senders.hitsOn(url).length]).toEqual([MESSAGES, LISTS]);
  expect(first.peakMb).toBeLessThan(300);
  expect(second).toMatchObject({ headers: 0, bodies: 0, messages: 0 });
});
