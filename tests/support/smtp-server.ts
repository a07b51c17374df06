import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { createInterface } from 'node:readline';

export interface ReceivedMail {
  readonly recipients: string[];
  readonly head: string;
  /** Decoded from quoted-printable. */
  readonly text: string;
}

/** Just enough SMTP, on loopback, to take mail. It turns away any recipient whose address has "bounce" in it. */
export async function startSmtpServer(): Promise<{ port: number; mails: ReceivedMail[]; stop(): void }> {
  const mails: ReceivedMail[] = [];
  const server = createServer((socket) => {
    const say = (line: string) => socket.write(`${line}\r\n`);
    const recipients: string[] = [];
    let data: string[] | null = null;

    socket.on('error', () => socket.destroy());
    say('220 test');
    createInterface({ input: socket, crlfDelay: Infinity }).on('line', (line) => {
      if (data && line !== '.') return data.push(line);

      if (data) mails.push({ recipients, ...decode(data) });
      if (line.startsWith('RCPT')) recipients.push(/<(.*)>/.exec(line)?.[1] ?? '');
      data = line === 'DATA' ? [] : null;
      if (line.includes('bounce')) return say('550 no such mailbox');
      return say(data ? '354 go on' : '250 ok');
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return { port: (server.address() as AddressInfo).port, mails, stop: () => void server.close() };
}

function decode(lines: string[]): Omit<ReceivedMail, 'recipients'> {
  const blank = lines.indexOf('');
  const body = lines
    .slice(blank + 1)
    .join('\n')
    .replaceAll('=\n', '');

  return {
    head: lines.slice(0, blank).join('\n'),
    text: decodeURIComponent(body.replaceAll('%', '%25').replace(/=([0-9A-F]{2})/g, '%$1')),
  };
}
