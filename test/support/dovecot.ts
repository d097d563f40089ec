import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** Every user logs in with this, as a password or as an OAuth token. */
export const MAIL_PASSWORD = 'app-password-9f3k';

export type Dovecot = Awaited<ReturnType<typeof startDovecot>>;

function program(): string {
  const folders = [...process.env.PATH!.split(delimiter), '/usr/sbin'];
  const path = folders.map((folder) => join(folder, 'dovecot')).find(fs.existsSync);
  if (!path) throw new Error('These tests need Dovecot 2.3: apt-get install dovecot-imapd');
  return path;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

const isRoot = process.getuid?.() === 0;
const owner = isRoot ? 'nobody' : userInfo().username;
const idOf = (flag: string) => execFileSync('id', [flag, owner], { encoding: 'utf8' }).trim();

function configuration(dir: string, port: number, plainPort: number): string {
  const unprivileged = `default_internal_user = ${owner}
default_login_user = ${owner}
default_internal_group = ${idOf('-gn')}`;
  return `${isRoot ? '' : unprivileged}
base_dir = ${dir}/run
state_dir = ${dir}/state
log_path = ${dir}/log
protocols = imap
listen = 127.0.0.1
ssl = required
ssl_cert = <${dir}/cert.pem
ssl_key = <${dir}/key.pem
auth_mechanisms = plain xoauth2
auth_failure_delay = 0
first_valid_uid = 1
mail_fsync = never
mail_location = maildir:~/Maildir
namespace inbox {
  inbox = yes
  mailbox Unerwuenscht {
    special_use = \\Junk
  }
}
passdb {
  driver = static
  args = password=${MAIL_PASSWORD}
}
userdb {
  driver = static
  args = uid=${idOf('-u')} gid=${idOf('-g')} home=${dir}/mail/%u
}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${plainPort}
  }
  inet_listener imaps {
    port = ${port}
  }
}
`;
}

async function listens(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Starts a throwaway Dovecot on loopback: TLS on `port`, STARTTLS on `plainPort`. Its Junk folder is "Unerwuenscht". */
export async function startDovecot(tls: { key: string; cert: string }) {
  const dir = fs.mkdtempSync(join(tmpdir(), 'ls-dovecot-'));
  fs.chmodSync(dir, 0o755);
  const [port, plainPort] = await Promise.all([freePort(), freePort()]);
  fs.writeFileSync(join(dir, 'cert.pem'), tls.cert);
  fs.writeFileSync(join(dir, 'key.pem'), tls.key);
  fs.writeFileSync(join(dir, 'dovecot.conf'), configuration(dir, port, plainPort));
  const [uid, gid] = [Number(idOf('-u')), Number(idOf('-g'))];
  const makeFolder = (path: string) => {
    if (fs.existsSync(path)) return;
    makeFolder(dirname(path));
    fs.mkdirSync(path);
    fs.chownSync(path, uid, gid);
  };
  makeFolder(join(dir, 'mail'));

  const server = spawn(program(), ['-F', '-c', join(dir, 'dovecot.conf')], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(server, 'exit');
  let errors = '';
  server.stderr.on('data', (chunk) => (errors += chunk));
  while (!(await listens(port))) {
    if (server.exitCode !== null) throw new Error(`Dovecot did not start: ${errors}`);
    await sleep(25);
  }

  const maildir = (user: string, folder = 'INBOX') =>
    join(dir, 'mail', user, 'Maildir', folder === 'INBOX' ? '' : `.${folder}`);
  const sessions = (user: string, event: string) =>
    fs
      .readFileSync(join(dir, 'log'), 'utf8')
      .split('\n')
      .filter((line) => line.includes(user) && line.includes(event));
  let delivered = 0;
  return {
    port,
    plainPort,
    maildir,
    /** Writes the file itself, because APPEND takes no arrival time in the future. Returns its path. */
    deliver(
      user: string,
      source: string | Buffer,
      { folder = 'INBOX', arrivedAt = Date.now() - 60_000 } = {},
    ) {
      for (const part of ['cur', 'new', 'tmp']) makeFolder(join(maildir(user, folder), part));
      const draft = join(maildir(user, folder), 'tmp', 'draft');
      const path = join(maildir(user, folder), 'cur', `${1_700_000_000 + ++delivered}.test:2,`);
      fs.writeFileSync(draft, source);
      fs.chownSync(draft, uid, gid);
      fs.utimesSync(draft, new Date(arrivedAt), new Date(arrivedAt));
      fs.renameSync(draft, path);
      return path;
    },
    /** Gives the inbox a new UIDVALIDITY and new UIDs, as a move to another server does. */
    renumber(user: string) {
      for (const name of fs.readdirSync(maildir(user))) {
        if (name.startsWith('dovecot')) fs.rmSync(join(maildir(user), name));
      }
      fs.writeFileSync(join(maildir(user), 'dovecot-uidlist'), `3 V${++delivered} N1\n`);
      fs.chownSync(join(maildir(user), 'dovecot-uidlist'), uid, gid);
    },
    /** What the server says it sent in the user's last session. */
    async lastFetches(user: string) {
      while (sessions(user, 'hdr_count').length < sessions(user, 'Login:').length) await sleep(25);
      const [, headers, bodies] = /hdr_count=(\d+).*body_count=(\d+)/.exec(
        sessions(user, 'hdr_count').at(-1)!,
      )!;
      return { headers: Number(headers), bodies: Number(bodies) };
    },
    async stop() {
      server.kill('SIGTERM');
      await exited;
      fs.rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
