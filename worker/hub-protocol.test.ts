import { type HubMessage, JsonHubProtocol, NullLogger } from '@microsoft/signalr';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { FeedProtocol, PRICE_RUN } from './hub-protocol.ts';

const frameOf = (target: string, parameters: unknown[]) =>
  `${JSON.stringify({ type: 1, target, arguments: parameters })}\x1e`;

const unrolled = (messages: HubMessage[]) =>
  messages.flatMap((message) =>
    message.type === 1 && message.target === PRICE_RUN
      ? message.arguments[0].map((batch: unknown) => ({ type: 1, target: 'Feed', arguments: batch }))
      : message,
  );

test.each([
  ['Feed', ['p:1', 1, 2, [2, 1950]], ['p:1', 1, 2, [2, 1950]]],
  ['Feed', ['p:1', 1, 2, [], null], ['p:1', 1, 2, []]],
  [
    'Feed',
    ['p:1', 1, 2, [], [{ kind: 'MarketState', marketId: 4, status: 'open', lock: null, betDelayMs: 0 }]],
    ['p:1', 1, 2, [], [{ Kind: 'MarketState', MarketID: 4, Status: 'open', Lock: null, BetDelayMs: 0 }]],
  ],
  [
    'Snapshot',
    [
      'live:golf',
      1,
      2,
      0,
      1,
      [{ kind: 'MatchInsert', match: { id: 1, sourceID: 'a', info: { homeScore: null } } }],
    ],
    ['live:golf', 1, 2, 0, 1, [{ Kind: 'MatchInsert', Match: { ID: 1, SourceID: 'a', Info: {} } }]],
  ],
  [
    'User',
    [{ balance: null, notices: [{ kind: 'won', betId: 7 }] }],
    [{ Notices: [{ Kind: 'won', BetId: 7 }] }],
  ],
])("%s %j is read in the contract's spelling, and counted", (target, sent, read) => {
  const onFrame = vi.fn();
  const frame = frameOf(target, sent) + frameOf(target, read);
  const messages = new FeedProtocol({ noteFrame: onFrame }).parseMessages(frame, NullLogger.instance);

  expect(unrolled(messages)).toEqual(Array(2).fill({ type: 1, target, arguments: read }));
  expect(onFrame.mock.calls).toEqual([[frame.length, 2]]);
});

describe('against the stock parser', () => {
  const whole = fc.oneof(fc.nat(), fc.maxSafeNat(), fc.constantFrom(0, 999_999_999_999_999));
  const number = fc.oneof(
    { arbitrary: whole, weight: 30 },
    { arbitrary: fc.double({ noNaN: true }), weight: 1 },
  );
  const channel = fc.oneof(fc.constantFrom('p:1', 'a:204'), fc.string({ unit: 'binary' }));
  const batch = fc.tuple(channel, number, number, fc.array(number)).map((given) => frameOf('Feed', given));
  const others = fc.constantFrom(
    frameOf('Heartbeat', [1, 2]),
    frameOf('Feed', ['p:1', 1, 2, [3, 4], []]),
    '{"type":6}\x1e',
  );
  const frame = fc.array(fc.oneof(batch, batch, others), { maxLength: 4 }).map((records) => records.join(''));

  const ours = new FeedProtocol({ noteFrame() {} });
  const read = (protocol: JsonHubProtocol, text: string) => {
    try {
      return unrolled(protocol.parseMessages(text, NullLogger.instance));
    } catch {
      return 'refused';
    }
  };

  test('any frame reads the same', () => {
    fc.assert(
      fc.property(frame, (text) => void expect(read(ours, text)).toEqual(read(new JsonHubProtocol(), text))),
    );
  });

  test('a frame with any one character lost, added or changed reads the same, or is refused by both', () => {
    const text = frameOf('Feed', ['p:1', 10, 2, [20, 1950]]) + frameOf('Feed', ['a:1', 10, 0, [3, 0]]);

    for (let at = 0; at <= text.length; at += 1) {
      for (const put of ['', ...'0 7-.e,"\\[]}\n\x1e']) {
        for (const damaged of [0, 1].map((cut) => text.slice(0, at) + put + text.slice(at + cut))) {
          expect(read(ours, damaged), damaged).toEqual(read(new JsonHubProtocol(), damaged));
        }
      }
    }
  });

  test('a message may nest 32 levels deep and no more', () => {
    const nested = (depth: number) =>
      frameOf('Board', ['a', JSON.parse('['.repeat(depth) + ']'.repeat(depth))]);

    expect(ours.parseMessages(nested(30), NullLogger.instance)).toHaveLength(1);
    expect(() => ours.parseMessages(nested(31), NullLogger.instance)).toThrow('nests over 32 levels');
  });

  test('a binary frame is refused', () => {
    const { buffer } = new TextEncoder().encode(frameOf('Feed', ['p:1', 1, 2, [2, 1950]]));

    expect(() => ours.parseMessages(buffer as never, NullLogger.instance)).toThrow('Expected a string');
  });

  test('price batches in a row cost one invocation, and keep their place among other messages', () => {
    const prices = (sequence: number) => frameOf('Feed', ['p:1', 1, sequence, [2, 1950]]);
    const text = prices(1) + prices(2) + frameOf('Heartbeat', [1, 2]) + prices(3);

    expect(ours.parseMessages(text, NullLogger.instance)).toMatchObject([
      { target: PRICE_RUN, arguments: [{ length: 2 }] },
      { target: 'Heartbeat' },
      { target: PRICE_RUN, arguments: [{ length: 1 }] },
    ]);
  });
});
