import { describe, expect, test } from 'vitest';
import type { FeedEvent } from '#contract/feed-events.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { Backend } from '#tests/support/feed/backend.ts';
import { ALIVE, pricedMatches } from '#tests/support/feed/updates.ts';
import { availabilityOf } from './availability.ts';
import { type ChannelMessage, foldMessage } from './message.ts';
import { type Channel, closeChannel, type HeldOdd, openChannel } from './model.ts';
import { insertEvent } from './snapshot.ts';

const LIST = 'live:soccer';

/** Three matches, with every channel synced at epoch 100, sequence 1. */
function setUp() {
  const backend = new Backend(fakeClock());
  backend.publish(ALIVE, ...pricedMatches(3));
  const { model } = backend.replica;
  const channel = (name: string) => openChannel(model, name) as Channel;
  const entry = (id: number, fields = {}) =>
    insertEvent(Object.assign({}, model.matches.get(id), fields) as never);

  return {
    model,
    channel,
    entry,
    fold: (message: ChannelMessage) => foldMessage(model, channel(message[1][0]), message),
  };
}

const batch = (epoch: number, sequence: number): ChannelMessage => [
  'Feed',
  ['p:1', epoch, sequence, [2, 2500, 99, 2000]],
];
const part = (sequence: number, index: number, events: FeedEvent[] = []): ChannelMessage => [
  'Snapshot',
  [LIST, 100, sequence, index, 3, events],
];

test.each([
  ['the next batch applies', batch(100, 2), 'applied', 2500, 'open'],
  ['a repeat is dropped', batch(100, 1), 'duplicate', 1900, 'open'],
  ['a skipped batch locks', batch(100, 3), 'gap', 1900, 'stale'],
  ['another epoch locks', batch(101, 2), 'gap', 1900, 'stale'],
  ["a gap in the match's list locks", ['Feed', [LIST, 100, 3, []]], 'gap', 1900, 'stale'],
  ['a gap in the directory locks', ['Feed', ['directory', 100, 3, []]], 'gap', 1900, 'stale'],
  ['resuming elsewhere locks', ['Resumed', [LIST, 100, 2]], 'gap', 1900, 'stale'],
  [
    'an unknown event is ignored',
    ['Feed', ['p:1', 100, 2, [], [{ Kind: 'Dance' }]]],
    'applied',
    1900,
    'open',
  ],
  [
    'a malformed market locks',
    ['Feed', ['p:1', 100, 2, [], [{ Kind: 'MarketUpdate', Market: { ID: 9, Odds: [] } }]]],
    'malformed',
    1900,
    'stale',
  ],
  [
    'a malformed match locks',
    ['Feed', [LIST, 100, 2, [], [{ Kind: 'MatchInsert', Match: { ID: 9 } }]]],
    'malformed',
    1900,
    'stale',
  ],
])('%s', (_, message, outcome, price, availability) => {
  const { model, fold } = setUp();
  const odd = model.odds.get(2) as HeldOdd;

  expect([fold(message as ChannelMessage), odd.Value, availabilityOf(model, odd)]).toEqual([
    outcome,
    price,
    availability,
  ]);
  expect(model.matches.size).toBe(3);
});

describe('a snapshot in parts', () => {
  test.each([
    ['in order', [part(5, 0), part(5, 1), part(5, 2)], 'applied', 5],
    ['unfinished', [part(5, 0), part(5, 1)], 'applied', null],
    ['with a part repeated', [part(5, 0), part(5, 1), part(5, 1)], 'duplicate', null],
    ['with a part missing', [part(5, 0), part(5, 2)], 'gap', null],
    ['without its beginning', [part(5, 1)], 'gap', null],
    ['older than what is held', [part(5, 0), part(5, 1), part(5, 2), part(4, 0)], 'duplicate', 5],
  ])('%s', (_, parts, outcome, syncedAt) => {
    const { channel, fold } = setUp();

    expect(parts.map(fold).at(-1)).toBe(outcome);
    expect(channel(LIST).isSynced ? channel(LIST).sequence : null).toBe(syncedAt);
  });

  test('removes what it did not name only at its end', () => {
    const { model, entry, fold } = setUp();
    fold(part(5, 0, [entry(1)]));
    fold(part(5, 1, [entry(3)]));
    expect([...model.listings.keys()]).toEqual([1, 2, 3]);

    fold(part(5, 2));
    expect([...model.listings.keys()]).toEqual([1, 3]);
  });
});

test('of two lists that hold a match, the higher version counts', () => {
  const { model, entry, fold } = setUp();
  fold(['Snapshot', ['prematch:soccer', 100, 1, 0, 1, [entry(1, { Version: 1, Name: 'old' })]]]);

  expect(model.matches.get(1)?.Name).toBe('match-1');
});

test('a match that left its list is kept until its book closes', () => {
  const { model, fold } = setUp();
  fold(['Feed', [LIST, 100, 2, [], [{ Kind: 'MatchRemove', MatchID: 1 }]]]);
  expect(model.matches.has(1)).toBe(true);

  closeChannel(model, 'p:1');
  expect([model.matches.has(1), model.entryEpochs.has(1), model.odds.has(2)]).toEqual([false, false, false]);
});
