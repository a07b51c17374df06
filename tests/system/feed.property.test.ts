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
  ...['loss noticed', 'Resumed', 'later part', 'Unsubscribe', 'IncidentUpdate'],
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

// A request that crosses an unasked snapshot gets an answer that looks like a copy, and does cost a reconnection.
test.each([
  ['channels are left and asked for again', ['faults', 'congest', 'restart']],
  ['snapshots come unasked', ['faults', 'hide', 'unwatch', 'stall']],
])('a sound pipe is not taken for a lossy one while %s', (_, skipped) => {
  const happenings = new Map<string, number>();

  fc.assert(
    fc.property(fc.array(action, { maxLength: 100, size: 'max' }), (actions) => {
      const rehearsal = new Rehearsal(happenings);
      for (const next of actions) if (!skipped.includes(next.kind)) rehearsal.play(next);
      rehearsal.finish();

      return !happenings.delete('loss noticed');
    }),
    { numRuns: RUNS / 4 },
  );
});
