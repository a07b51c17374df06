import { expect, test } from 'vitest';
import { LineResult } from '#core/leg.ts';
import { Catalogue } from '#server/leader/catalogue.ts';
import type { SourceUpdate } from '#server/sources/source.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { Backend } from '#tests/support/feed/backend.ts';
import { ALIVE, pricedMatch, prices, score, sourceMarket } from '#tests/support/feed/updates.ts';

const market = { matchKey: 'a', marketKey: 'winner' };
const homeIs = (result: LineResult): SourceUpdate => ({
  kind: 'settlement',
  ...market,
  verdicts: [['home', { result }]],
});

function stepper() {
  const catalogue = new Catalogue([{ id: 'test', kind: 'simulation' }]);

  return (...updates: SourceUpdate[]) => {
    for (const update of updates) catalogue.apply('test', update);
    const { message, records } = catalogue.takeStep();
    return [...message.batches, ...records.matches, ...records.results];
  };
}

test.each<[string, SourceUpdate[], string | null]>([
  ['exactly 100%', [prices('a', 2000, 2000)], null],
  ['just under 100%', [prices('a', 2001, 2000)], 'underround'],
  ['under, then over', [prices('a', 2001, 2000), prices('a', 1900, 2000)], null],
  ['one outcome unpriced', [prices('a', 0, 2000)], 'underround'],
  ['one outcome lost', [homeIs(LineResult.LOST)], 'underround'],
  [
    'no fixed number of winners',
    [
      { kind: 'market', matchKey: 'a', market: sourceMarket('winner', { winners: 0 }) },
      prices('a', 5000, 5000),
    ],
    null,
  ],
])('the lock of a market at %s', (_, updates, lock) => {
  const backend = new Backend(fakeClock());
  backend.publish(ALIVE, ...pricedMatch('a'));
  for (const update of updates) backend.publish(update);

  expect(backend.replica.model.odds.get(2)?.market.Lock).toBe(lock);
});

test.each<[string, SourceUpdate[]]>([
  ['health', [ALIVE]],
  ['a whole match', pricedMatch('b')],
  ['prices', [prices('a', 2000)]],
  ['a score', [score('a', 1)]],
  ['a suspension', [{ kind: 'match-suspension', matchKey: 'a', isSuspended: true }]],
  ['a market status', [{ kind: 'market-status', ...market, status: 'suspended' }]],
  ['hiding a market', [{ kind: 'market-removed', ...market }]],
  ['a settlement', [homeIs(LineResult.WIN)]],
  ['a cancellation', [{ kind: 'bets-cancelled', ...market, fromMs: 1, toMs: 2 }]],
  ['abandoning', [{ kind: 'match-abandoned', matchKey: 'a' }]],
  ['removing', [{ kind: 'match-removed', matchKey: 'a' }]],
])('repeating %s publishes and stores nothing', (_, updates) => {
  const step = stepper();
  step(...pricedMatch('a'));

  expect(step(...updates)).not.toEqual([]);
  expect(step(...updates)).toEqual([]);
});

test('changes within a step collapse into the latest', () => {
  const step = stepper();
  step(...pricedMatch('a'));

  expect(step(prices('a', 2000), prices('a', 2100))).toEqual([['p:1', 1, 2, [2, 2100]]]);
});
