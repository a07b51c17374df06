import { expect, test } from 'vitest';
import { BY_RANK, everyDeal, returnOver, stacked } from '#tests/support/every-deal.ts';
import { baccarat, type Coup, countPoints, coupWinner } from './baccarat.ts';
import type { Card } from './cards.ts';

const BY_POINTS = [...BY_RANK.slice(0, 9), BY_RANK.slice(9).flat()];
const cards = (text: string) => text.split(' ') as Card[];

test('every deal of eight decks gives the known counts of wins, and the stated returns', () => {
  const byTotals = new Map<number, [Coup, bigint]>();
  for (const [coup, ways] of everyDeal({ decks: 8, kinds: BY_POINTS, depth: 6 }, baccarat.reveal)) {
    const totals = countPoints(coup.player) * 10 + countPoints(coup.banker);
    byTotals.set(totals, [coup, ways + (byTotals.get(totals)?.[1] ?? 0n)]);
  }

  const deals = [...byTotals.values()];
  const wins = { player: 0n, banker: 0n, tie: 0n };
  for (const [coup, ways] of deals) wins[coupWinner(coup)] += ways;

  expect(wins).toEqual({
    player: 2_230_518_282_592_256n,
    banker: 2_292_252_566_437_888n,
    tie: 475_627_426_473_216n,
  });
  for (const spot of ['player', 'banker', 'tie'] as const) {
    const paid = (coup: Coup) => baccarat.payout(spot, 100n, coup);
    expect(returnOver(deals, paid), spot).toBe(baccarat.spots[spot].returnPercent);
  }
  expect(baccarat.returnPercent).toBe('98.94');
  // Rounding down costs the smallest stake most.
  expect(returnOver(deals, (coup) => baccarat.payout('banker', 10n, coup) * 10n)).toBe('96.65');
});

test.each(['player-pair', 'banker-pair'] as const)('%s has its stated return', (spot) => {
  const deals = everyDeal({ decks: 8, kinds: BY_RANK, depth: 4 }, baccarat.reveal);

  expect(returnOver(deals, (coup) => baccarat.payout(spot, 100n, coup))).toBe(
    baccarat.spots[spot].returnPercent,
  );
});

test.each([
  ['a natural stops both hands', '2S 4H 2D 4C', '2S 2D', '4H 4C', 19n],
  ['the banker draws to 5 when the player stands', '6S 2H KD 3C 9S', '6S KD', '2H 3C 9S', 0n],
  ['the banker stands on 3 against an 8', 'TS AH JD 2C 8S', 'TS JD 8S', 'AH 2C', 0n],
  ['the banker draws to 6 against a 7', 'TS 6H JD QC 7S AD', 'TS JD 7S', '6H QC AD', 10n],
])('%s', (_, shoe, player, banker, payout) => {
  expect(baccarat.play({ banker: 10n }, [], stacked(cards(shoe)))).toEqual({
    view: { player: cards(player), banker: cards(banker) },
    payout,
  });
});

test('a pair is of one hand’s first two cards, and by rank', () => {
  const coup = { player: cards('TS KD KH'), banker: cards('4H 4C') };

  expect(['player-pair', 'banker-pair'].map((spot) => baccarat.payout(spot, 10n, coup))).toEqual([0n, 120n]);
  expect(baccarat.limitOf('constructor')).toBeUndefined();
});
