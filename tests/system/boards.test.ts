import { expect, onTestFinished, test } from 'vitest';
import { BoardFeed } from '#server/hub/board-feed.ts';
import { shareBoards } from '#server/hub/boards.ts';
import { MAX_BUFFERED_BYTES } from '#server/hub/outbox.ts';
import { RECORD_END } from '#server/hub/protocol.ts';
import { consoleLog } from '#server/log.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { Backend } from '#tests/support/feed/backend.ts';
import { HANDSHAKE, recordsOf, serveBackend } from '#tests/support/feed/served-hub.ts';
import { ALIVE } from '#tests/support/feed/updates.ts';
import { Tab } from '#tests/support/feed/world.ts';
import { ENGINES } from '#tests/support/postgres.ts';
import { openTestDatabase } from '#tests/support/test-server-database.ts';
import { stayConnected } from '#worker/connection.ts';

const clock = fakeClock();

function backendShowing(state: unknown): Backend {
  const backend = new Backend(clock);
  backend.publish(ALIVE);
  backend.hub.boards.show('table', state);

  return backend;
}

test("the worker has a board's latest state, none while the hub is away, and the new hub's after", async () => {
  const backend = backendShowing({ round: 1 });
  const served = await serveBackend(backend);
  const tab = new Tab(clock.now);
  const connection = stayConnected({ hubUrl: served.url, engine: tab.engine, onConnection() {} });
  onTestFinished(() => connection.unsubscribe());
  const board = () => tab.read('board', 'table');

  await expect.poll(board).toEqual({ round: 1 });
  backend.hub.boards.show('table', { round: 2 });
  await expect.poll(board).toEqual({ round: 2 });

  await served.stop();
  await expect.poll(board).toBeNull();
  await serveBackend(backendShowing({ round: 3 }), served.port);
  await expect.poll(board).toEqual({ round: 3 });
});

test('a slow client gets only the latest state, and one that has left gets none', () => {
  const backend = backendShowing(0);
  const { hub } = backend;
  const records: Record<string, unknown>[] = [];
  const transport = {
    bufferedBytes: 0,
    send: (frame: string) => records.push(...recordsOf(frame)),
    close() {},
  };
  const connection = hub.connect(transport);
  const invoke = (target: string, argument: unknown) =>
    connection.receive(JSON.stringify({ type: 1, target, arguments: [[argument]] }) + RECORD_END);

  connection.receive(HANDSHAKE);
  invoke('Subscribe', { Channel: 'board:table' });
  transport.bufferedBytes = MAX_BUFFERED_BYTES + 1;
  for (const state of [1, 2, 3]) {
    hub.boards.show('table', state);
    hub.flush();
  }
  transport.bufferedBytes = 0;
  hub.flush();

  hub.boards.show('table', 4);
  invoke('Unsubscribe', 'board:table');
  hub.boards.show('table', 5);
  hub.flush();

  expect(records.filter(({ target }) => target === 'Board').map((record) => record.arguments)).toEqual([
    ['table', 0],
    ['table', 3],
  ]);
});

test.each(ENGINES)(
  'on %s, a node that starts late gets the boards of another, however long',
  async (engine) => {
    const { database, remove } = await openTestDatabase(engine);
    const [feed, otherFeed] = [new BoardFeed(), new BoardFeed()];
    const shown = () => recordsOf(otherFeed.latest('table'))[0]?.arguments;
    const long = { text: '𝄞 '.repeat(9000) };

    const first = await shareBoards(feed, database, consoleLog);
    first.publish('table', long);
    const second = await shareBoards(otherFeed, database, consoleLog);
    onTestFinished(async () => {
      await Promise.all([first.stop(), second.stop()]);
      await database.close();
      await remove();
    });

    await expect.poll(shown).toEqual(['table', long]);
    first.publish('table', 'short');
    await expect.poll(shown).toEqual(['table', 'short']);
    expect(() => first.publish('Table 1', 0)).toThrow('cannot name a board');
  },
);
