import { NullLogger } from '@microsoft/signalr';
import { expect, test, vi } from 'vitest';
import { FeedProtocol } from './hub-protocol.ts';

const frameOf = (target: string, parameters: unknown[]) =>
  `${JSON.stringify({ type: 1, target, arguments: parameters })}\x1e`;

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

  expect(messages).toEqual(Array(2).fill({ type: 1, target, arguments: read }));
  expect(onFrame.mock.calls).toEqual([[frame.length, 2]]);
});
