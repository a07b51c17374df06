// The server's hub, over each of its transports.

import { WebSocket } from 'ws';
import { hubDocument } from '#server/reference/hub-document.ts';
import { Generator } from './generate.ts';
import { corrupt, mutate, toJson } from './mutate.ts';
import type { FuzzRun } from './run.ts';
import type { Target } from './target.ts';

const CONVERSATIONS = 150;
const END = '\x1e';
const LAST_CALL = `{"type":1,"invocationId":"the last","target":"Unsubscribe","arguments":[[]]}${END}`;

export async function fuzzHub(run: FuzzRun, round: number, target: Target): Promise<void> {
  const chance = run.chanceFor('hub', round);
  const { methods, components } = hubDocument();
  const generator = new Generator(chance, components.schemas);
  const { player, live } = target.cast;
  const names = [
    'directory',
    'live:soccer',
    'prematch:soccer',
    `p:${live.id}`,
    `a:${live.id}`,
    'board:jackpots',
    'board:constructor',
  ];
  const { User } = await player.call('GET /api/user/current');
  generator.learn({ Channel: names, channels: names, hubKey: User?.HubKey });

  function frame(record: unknown, oneIn: number): Buffer {
    const text = toJson(chance.oneIn(oneIn) ? mutate(chance, record) : record) + END;

    return chance.oneIn(oneIn * 6) ? corrupt(chance, text) : Buffer.from(text);
  }

  for (let count = 0; count < CONVERSATIONS; count++) {
    const calls = Array.from({ length: chance.between(1, 6) }, (_, index) => {
      const [name, schema] = chance.pick(Object.entries(methods));
      const type = chance.oneIn(8) ? chance.between(2, 9) : 1;
      return frame(
        { type, invocationId: String(index), target: name, arguments: generator.value(schema) },
        2,
      );
    });
    const frames = [frame({ protocol: 'json', version: 1 }, 10), ...calls, Buffer.from(LAST_CALL)];
    const transport = chance.pick(['socket', 'socket', 'binary socket', 'stream', 'polling']);

    await run.attempt('hub conversations', `the hub by ${transport}`, frames.join(''), async () => {
      const url = `${target.server.url}/hub`;
      const isAnswered = await (transport.endsWith('socket')
        ? bySocket(url, frames, transport !== 'socket')
        : byHttp(url, frames, transport === 'stream'));
      target.demandNoErrors();

      return isAnswered;
    });
  }
}

/** The hub must either answer the last call or close the connection. */
function bySocket(url: string, frames: readonly Buffer[], binary: boolean): Promise<boolean> {
  const socket = new WebSocket(url.replace('http', 'ws'));

  return new Promise<boolean>((resolve, reject) => {
    socket.on('error', reject).on('close', () => resolve(false));
    socket.on('message', (data) => String(data).includes('"the last"') && resolve(true));
    socket.on('open', () => {
      socket.off('error', reject).on('error', () => {});
      for (const frame of frames) socket.send(frame, { binary });
    });
  }).finally(() => socket.terminate());
}

async function byHttp(url: string, frames: readonly Buffer[], isStream: boolean): Promise<boolean> {
  async function ask(address: string, init?: RequestInit): Promise<Response> {
    const response = await fetch(address, init);
    if (response.status >= 500) throw new Error(`It answered ${response.status}.`);

    return response;
  }

  const { connectionToken } = await (
    await ask(`${url}/negotiate?negotiateVersion=1`, { method: 'POST' })
  ).json();
  const address = `${url}?id=${connectionToken}`;
  const opened = await ask(address, { headers: isStream ? { accept: 'text/event-stream' } : {} });

  let isOpen = true;
  for (const body of frames) {
    const response = await ask(address, { method: 'POST', body });
    await response.text();
    isOpen &&= response.ok;
  }

  if (isStream) await opened.body?.cancel();
  else for (const method of ['GET', 'DELETE']) await (await ask(address, { method })).text();
  return isOpen;
}
