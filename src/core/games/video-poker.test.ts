import { expect, test } from 'vitest';
import { type Card, RANKS, SUITS } from './cards.ts';
import { seededDraw } from './fairness.ts';
import { holdMove, judgePokerHand, PLACES, POKER_PAYS, videoPoker } from './video-poker.ts';

const play = (seed: number, moves: string[]) =>
  videoPoker.play({ hand: 10n }, moves, seededDraw('poker', String(seed)));

/** Every choice of five ranks, in rising order. */
function rankSets(chosen: number[] = []): number[][] {
  if (chosen.length === 5) return chosen[0] === chosen[4] ? [] : [chosen];

  return RANKS.flatMap((_, rank) => (rank >= (chosen.at(-1) ?? 0) ? rankSets([...chosen, rank]) : []));
}

test('the 2,598,960 hands have their known counts, and the table is the one whose return is proved', () => {
  const counts: Record<string, number> = {};
  function count(cards: Card[], ways: number) {
    const hand = judgePokerHand(cards) ?? 'nothing';
    counts[hand] = (counts[hand] ?? 0) + ways;
  }

  for (const ranks of rankSets()) {
    const sizes = [...new Set(ranks)].map((rank) => ranks.filter((other) => other === rank).length);
    const suitings = sizes.reduce((ways, size) => ways * [1, 4, 6, 4, 1][size], 1);
    const flushes = sizes.length === 5 ? 4 : 0;

    count(
      ranks.map((rank, place): Card => `${RANKS[rank]}${SUITS[place % 4]}`),
      suitings - flushes,
    );
    if (flushes > 0)
      count(
        ranks.map((rank): Card => `${RANKS[rank]}H`),
        flushes,
      );
  }

  expect(Object.entries(POKER_PAYS).map(([hand, pays]) => [counts[hand], pays])).toEqual([
    [4, 800],
    [36, 50],
    [624, 25],
    [3744, 9],
    [5108, 6],
    [10_200, 4],
    [54_912, 3],
    [123_552, 2],
    [337_920, 1],
  ]);
  expect(counts.nothing).toBe(2_062_860);
});

test('a deal shows five cards only, and each of the 32 holds replaces just the others', () => {
  const dealt = play(1, []);
  const moves = Object.keys('turn' in dealt ? dealt.turn.choices : {});
  expect(dealt.view).toEqual({ cards: Array(5).fill(expect.any(String)), held: null });
  expect(moves).toHaveLength(32);

  for (const move of moves) {
    const { view } = play(1, [move]);
    const kept = PLACES.filter((place) => view.cards[place] === dealt.view.cards[place]);

    expect([holdMove(kept), view.held]).toEqual([move, kept]);
    expect(new Set([...dealt.view.cards, ...view.cards]).size).toBe(10 - kept.length);
  }
});

test('a player who leaves keeps a hand that pays, and is paid by the table', () => {
  const hands = new Set();

  for (let seed = 0; seed < 100; seed++) {
    const dealt = play(seed, []);
    const hand = judgePokerHand(dealt.view.cards);
    hands.add(hand);

    expect(dealt).toMatchObject({ turn: { fallback: hand ? 'hold-1-2-3-4-5' : 'hold-none' } });
    expect(play(seed, [holdMove(PLACES)])).toMatchObject({
      payout: hand ? BigInt(10 * POKER_PAYS[hand]) : 0n,
    });
  }
  expect([...hands]).toEqual(expect.arrayContaining([null, 'jacks-or-better', 'two-pair']));
});
