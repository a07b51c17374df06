import fc from 'fast-check';
import { expect, test } from 'vitest';
import { action } from '#tests/support/feed/actions.ts';
import { Rehearsal } from '#tests/support/feed/rehearsal.ts';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 200);

const MUST_HAPPEN = [
  ...[
    'drop',
    'duplicate',
    'delay',
    'stall',
    'congest',
    'silence',
    'disconnect',
    'hide',
    'restart',
    'replace',
  ],
  ...['loss noticed', 'Resumed', 'later part', 'Unsubscribe'],
  ...['MatchInsert', 'MatchUpdate', 'MatchInfoUpdate', 'MatchRemove', 'OutrightInsert', 'InitPreviewMarkets'],
  ...['Suspension', 'MarketUpdate', 'MarketState', 'MarketRemove', 'Settlement', 'SettlementRollback'],
  ...['open', 'stale', 'suspended', 'closed', 'unpriced', 'display-only'].map((state) => `shown ${state}`),
];

test('through any faults, patches equal fresh answers, no stale price is open, and the models end equal', () => {
  const happenings = new Map<string, number>();

  fc.assert(
    fc.property(fc.array(action, { maxLength: 100, size: 'max' }), (actions) => {
      const rehearsal = new Rehearsal(happenings);
      for (const next of actions) rehearsal.play(next);
      rehearsal.finish();
    }),
    { numRuns: RUNS },
  );

  expect(MUST_HAPPEN.filter((happening) => (happenings.get(happening) ?? 0) < 5)).toEqual([]);
});
