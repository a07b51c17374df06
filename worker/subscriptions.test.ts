import { expect, test } from 'vitest';
import { createModel } from '#feed/model.ts';
import { type CallHub, CHANNELS_PER_CALL, GRACE_MS, Subscriptions } from './subscriptions.ts';

function setUp() {
  let nowMs = 0;
  const model = createModel();
  const calls: [method: string, channels: unknown[]][] = [];
  const callHub: CallHub = (method, ...[channels]) => void calls.push([method, channels as unknown[]]);
  const subscriptions = new Subscriptions(
    model,
    () => nowMs,
    () => {},
  );
  subscriptions.setConnection(callHub);

  const steps: Record<string, (name: string) => void> = {
    hold: (name) => subscriptions.hold(name),
    release: (name) => subscriptions.release(name),
    answer: (name) => subscriptions.noteSynced(name),
    gap: (name) => subscriptions.resync(name),
    beat: () => subscriptions.noteHeartbeat(),
    hide: () => subscriptions.setHidden(true),
    show: () => subscriptions.setHidden(false),
    reconnect: () => subscriptions.setConnection(callHub),
    wait() {
      nowMs += GRACE_MS / 2;
      subscriptions.sweep();
    },
  };
  const play = (script: string, name: string): void => {
    for (const step of script.split(' ')) {
      steps[step]?.(name);
      subscriptions.flush();
    }
  };

  return { model, calls, subscriptions, play };
}

test.each([
  ['hold hold', 'Subscribe'],
  ['hold hold release wait wait', 'Subscribe'],
  ['hold release wait', 'Subscribe'],
  ['hold release wait wait', 'Subscribe Unsubscribe'],
  ['hold release wait hold wait wait', 'Subscribe'],
  ['hold release wait wait hold', 'Subscribe Unsubscribe Subscribe'],
  ['hold gap gap', 'Subscribe'],
  ['hold answer gap gap', 'Subscribe Subscribe'],
  ['hold beat beat', 'Subscribe'],
  ['hold beat beat beat', 'Subscribe Subscribe'],
  ['hold answer beat beat beat', 'Subscribe'],
  ['hold reconnect', 'Subscribe Subscribe'],
  ['hold release reconnect wait wait', 'Subscribe'],
  ['hold hide reconnect beat beat beat', 'Subscribe Unsubscribe'],
  ['hide hold show', 'Subscribe'],
  ['hold hide show', 'Subscribe Unsubscribe Subscribe'],
])('a book: %s', (script, expected) => {
  const { calls, play } = setUp();
  play(script, 'p:1');

  expect(calls.map(([method]) => method).join(' ')).toBe(expected);
});

test('a list stays in a hidden tab, and gives its position only to a new connection', () => {
  const { model, calls, play } = setUp();
  const Channel = 'live:soccer';
  play('hold answer hide', Channel);
  Object.assign(model.channels.get(Channel) ?? {}, { epoch: 5, sequence: 7 });
  play('gap reconnect', Channel);

  expect(calls.map(([, [request]]) => request)).toEqual([
    { Channel },
    { Channel },
    { Channel, Epoch: 5, Sequence: 7 },
  ]);
});

test('requests go in chunks, the directory and prices before the lists', () => {
  const { calls, subscriptions } = setUp();
  const books = Array.from({ length: CHANNELS_PER_CALL }, (_, index) => `p:${index + 1}`);
  for (const name of ['prematch:golf', 'live:golf', ...books, 'directory']) subscriptions.hold(name);
  subscriptions.flush();

  expect(calls.map(([, requests]) => requests.length)).toEqual([CHANNELS_PER_CALL, 3]);
  expect(calls.flatMap(([, requests]) => requests)).toEqual(
    ['directory', ...books, 'live:golf', 'prematch:golf'].map((Channel) => ({ Channel })),
  );
});

test("the longest call fits ASP.NET Core's default limit on a message", () => {
  const most = Number.MAX_SAFE_INTEGER;
  const request = { Channel: `outrights:${'x'.repeat(40)}`, Epoch: most, Sequence: most };
  const call = { type: 1, target: 'Subscribe', arguments: [Array(CHANNELS_PER_CALL).fill(request)] };

  expect(JSON.stringify(call).length).toBeLessThan(32 * 1024);
});
