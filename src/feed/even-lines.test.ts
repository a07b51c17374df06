import { expect, test } from 'vitest';
import { MarketType } from '#contract/market.ts';
import type { SourceUpdate } from '#server/sources/source.ts';
import { ALIVE, pricedMatch, sourceMarket } from '#tests/support/feed/updates.ts';
import { World } from '#tests/support/feed/world.ts';

function line(Line: number, home: number, away: number): SourceUpdate[] {
  const marketKey = String(Line);
  const specifications = { Type: MarketType.ASIAN_HANDICAP, Period: 'match', Line } as const;

  return [
    {
      kind: 'market',
      matchKey: 'a',
      market: sourceMarket(marketKey, { specifications, isPreview: Line === 0 }),
    },
    { kind: 'prices', matchKey: 'a', marketKey, prices: Object.entries({ home, away }) },
  ];
}

test('the even line ignores drift and a suspension, and moves when the match does', () => {
  const world = new World();
  const tab = world.openTab();

  function evenAfter(...updates: SourceUpdate[]): unknown[] {
    world.backend.publish(...updates);
    tab.read('evenLines', 1);
    world.run(4);

    const ids = tab.read('evenLines', 1);
    return (tab.read('markets', 1, 'all') ?? []).filter(({ ID }) => ids.includes(ID)).map(({ Name }) => Name);
  }

  expect(evenAfter(ALIVE, ...pricedMatch('a'), ...line(0, 1500, 2500), ...line(-1, 2000, 1800))).toEqual([
    '-1',
  ]);
  expect(evenAfter(...line(0, 1800, 2000), ...line(-1, 2100, 1700))).toEqual(['-1']);
  expect(evenAfter(...line(0, 0, 0), ...line(-1, 0, 0))).toEqual(['-1']);
  expect(evenAfter(...line(0, 1900, 1900), ...line(-1, 2600, 1450))).toEqual(['0']);
  expect(evenAfter({ kind: 'market-status', matchKey: 'a', marketKey: '0', status: 'closed' })).toEqual([
    '-1',
  ]);
});
