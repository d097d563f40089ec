import { createInterface } from 'node:readline';
import { createServer, type Server, type TlsOptions } from 'node:tls';

const REPLIES: Record<string, string> = {
  EHLO: '250-loopback\r\n250 AUTH PLAIN',
  AUTH: '235 Logged in',
  DATA: '354 Go on',
  QUIT: '221 Bye',
};

/** An SMTP server that takes any login and any mail, and delivers none. */
export function createMailSink(tls: TlsOptions): Server {
  return createServer(tls, (socket) => {
    let isInMessage = false;
    socket.write('220 loopback\r\n');
    createInterface({ input: socket, crlfDelay: Infinity })
      .on('error', () => socket.destroy())
      .on('line', (line) => {
        if (isInMessage && line !== '.') return;
        isInMessage = line === 'DATA';
        socket.write(`${REPLIES[line.slice(0, 4)] ?? '250 OK'}\r\n`);
      });
  });
}
