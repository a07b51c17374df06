import { beforeEach, expect, test, vi } from 'vitest';
import type { Session } from '#server/auth/sessions.ts';
import { MAX_LOOK_UPS, UserChannels } from '#server/hub/user-channels.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { Backend } from '#tests/support/feed/backend.ts';
import { serveBackend, stockClient, TRANSPORTS, type TransportName } from '#tests/support/feed/served-hub.ts';

type Client = Awaited<ReturnType<typeof stockClient>>;

const JOINED = [{ Invalidate: ['balance', 'bets'] }];
const DISMISSED = [{ Invalidate: ['session'] }];
const NEWS = { Invalidate: ['free-bets'] } as const;
const USER_IDS: Record<string, number> = { phone: 1, laptop: 1, stranger: 2 };

const clock = fakeClock();
const findSession = vi.fn<(hubKey: string) => Promise<Session | null>>();
let users: UserChannels;
let url: string;

async function sessionOf(hubKey: string): Promise<Session | null> {
  const id = USER_IDS[hubKey];

  return id
    ? ({ user: { id }, tokenHash: hubKey, expiresAt: new Date(clock.now() + 1000) } as Session)
    : null;
}

/** Returns the function that lets the database answer. */
function holdLookUps(): () => void {
  let release = (): void => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  findSession.mockImplementation((hubKey) => held.then(() => sessionOf(hubKey)));

  return release;
}

async function identified(hubKey: string, transport?: TransportName): Promise<Client> {
  const client = await stockClient(url, transport);
  await client.connection.invoke('Identify', hubKey);

  return client;
}

async function heardBy({ connection, take }: Client): Promise<unknown[]> {
  await connection.invoke('Unsubscribe', []);
  return take('User');
}

beforeEach(async () => {
  findSession.mockReset().mockImplementation(sessionOf);
  users = new UserChannels(findSession, clock, { warn() {}, error() {} });
  ({ url } = await serveBackend(new Backend(clock, 100, users)));
});

test.each(TRANSPORTS)(
  'news reaches every session of its user over %s, and nobody else',
  async (transport) => {
    const clients = await Promise.all(
      ['phone', 'laptop', 'stranger', 'wrong'].map((key) => identified(key, transport)),
    );
    users.notify({ userId: 1, event: NEWS });

    expect(await Promise.all(clients.map(heardBy))).toEqual([
      [JOINED, [NEWS]],
      [JOINED, [NEWS]],
      [JOINED],
      [DISMISSED],
    ]);
  },
);

test.each([
  ['signing out', () => users.notify({ userId: 1, endedSession: 'phone' }), [DISMISSED]],
  ['signing out elsewhere', () => users.notify({ userId: 1, endedSession: 'laptop' }), [[NEWS]]],
  ['expiry', () => clock.advance(1000), [DISMISSED]],
  ['leaving', ({ connection }: Client) => connection.invoke('Identify', null), []],
  ['becoming another user', ({ connection }: Client) => connection.invoke('Identify', 'stranger'), [JOINED]],
])('what is heard after %s', async (_, change, heard) => {
  const client = await identified('phone');
  await change(client);
  users.notify({ userId: 1, event: NEWS });

  expect(await heardBy(client)).toEqual([JOINED, ...heard]);
});

test('a session that ends during its look-up does not join', async () => {
  const release = holdLookUps();
  const client = await identified('phone');
  users.notify({ userId: 1, endedSession: 'phone' });
  release();

  expect(await heardBy(client)).toEqual([DISMISSED]);
});

test('repeated calls queue no look-ups, and the last key counts', async () => {
  const release = holdLookUps();
  const client = await stockClient(url);
  for (let attempt = 0; attempt < 200; attempt += 1)
    void client.connection.send('Identify', `key-${attempt}`);
  await client.connection.invoke('Identify', 'phone');
  release();

  expect(await heardBy(client)).toEqual([JOINED]);
  expect(findSession).toHaveBeenCalledTimes(MAX_LOOK_UPS + 1);
});

test('a look-up that failed is tried again', async () => {
  findSession.mockRejectedValueOnce(new Error('The database is away.'));
  const client = await identified('phone');

  await expect.poll(() => client.received.User).toEqual([JOINED]);
});
