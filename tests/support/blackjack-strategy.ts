import { type BlackjackView, blackjack, countHand, pointsOf } from '#core/games/blackjack.ts';
import { drawFrom } from '#core/games/fairness.ts';
import { liveBlackjack, seatInPlay, seatMove } from '#core/games/live-blackjack.ts';
import type { GameRules, Turn } from '#core/games/rules.ts';

// Basic strategy for six decks, with the dealer standing on soft 17 and doubling after a split. A column is the
// dealer's card, from ace to ten. H hits, S stands, D doubles or else hits, d doubles or else stands, P splits.
const HARD: Record<number, string> = {
  9: 'HHDDDDHHHH',
  10: 'HDDDDDDDDH',
  11: 'HDDDDDDDDD',
  12: 'HHHSSSHHHH',
  13: 'HSSSSSHHHH',
  14: 'HSSSSSHHHH',
  15: 'HSSSSSHHHH',
  16: 'HSSSSSHHHH',
};
const SOFT: Record<number, string> = {
  13: 'HHHHDDHHHH',
  14: 'HHHHDDHHHH',
  15: 'HHHDDDHHHH',
  16: 'HHHDDDHHHH',
  17: 'HHDDDDHHHH',
  18: 'HSddddSSHH',
};
const PAIRS: Record<number, string> = {
  1: 'PPPPPPPPPP',
  2: '-PPPPPP---',
  3: '-PPPPPP---',
  4: '----PP----',
  6: '-PPPPP----',
  7: '-PPPPPP---',
  8: 'PPPPPPPPPP',
  9: '-PPPPP-PP-',
};

function basicMove({ hands, active, dealer: [upCard = 'AS'] }: BlackjackView, { choices }: Turn): string {
  const cards = hands[active]?.cards ?? [];
  const column = pointsOf(upCard) - 1;
  if ('split' in choices && PAIRS[pointsOf(cards[0] ?? 'TS')]?.[column] === 'P') return 'split';

  const { total, isSoft } = countHand(cards);
  const advice = (isSoft ? SOFT : HARD)[total]?.[column] ?? (total >= 17 ? 'S' : 'H');
  if ('Dd'.includes(advice) && 'double' in choices) return 'double';

  return 'HD'.includes(advice) ? 'hit' : 'stand';
}

/** Marsaglia's xorshift128. The games' own stream would make a long run take hours. */
function quickWords(seed: number): () => number {
  let [x, y, z, w] = [seed, 362436069, 521288629, 88675123];

  return () => {
    const mixed = x ^ (x << 11);
    x = y;
    y = z;
    z = w;
    w = w ^ (w >>> 19) ^ mixed ^ (mixed >>> 8);
    return w >>> 0;
  };
}

export const BLACKJACKS: Record<'blackjack' | 'blackjack-live', Omit<GameRules<BlackjackView>, 'limitOf'>> = {
  blackjack,
  'blackjack-live': {
    returnPercent: liveBlackjack.returnPercent,
    play(bets, made, draw) {
      const moves = [seatMove(1), ...made];
      const drawn: number[] = [];
      const noting = (bound: number) => drawn[drawn.push(draw(bound)) - 1] ?? 0;
      const { view, choices } = seatInPlay(bets, moves, noting, () => noting);
      if ('stand' in choices) return { view, turn: { choices, fallback: 'stand' } };

      const again = (bound: number) => drawn.shift() ?? draw(bound);
      return liveBlackjack.play(bets, moves, again, () => again);
    },
  },
};

/** What basic strategy gets back of its first stakes, and the standard error of that, both in per cent. */
export function simulateBlackjack(
  rounds: number,
  seed: number,
  game: keyof typeof BLACKJACKS = 'blackjack',
): { percent: number; error: number } {
  const fresh = drawFrom(quickWords(seed));
  let [sum, squares] = [0, 0];

  for (let round = 0; round < rounds; round++) {
    const drawn: number[] = [];
    const moves: string[] = [];
    let staked = 2n;

    for (;;) {
      let dealt = 0;
      const play = BLACKJACKS[game].play({ hand: 2n }, moves, (bound) => (drawn[dealt++] ??= fresh(bound)));
      if ('payout' in play) {
        const net = Number(play.payout - staked) / 2;
        sum += net;
        squares += net * net;
        break;
      }

      const move = basicMove(play.view, play.turn);
      staked += play.turn.choices[move] ?? 0n;
      moves.push(move);
    }
  }

  const mean = sum / rounds;
  return { percent: 100 * (1 + mean), error: 100 * Math.sqrt((squares / rounds - mean * mean) / rounds) };
}
