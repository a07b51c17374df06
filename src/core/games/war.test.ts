import { expect, test } from 'vitest';
import { BY_RANK, everyDeal, returnOver, stacked } from '#tests/support/every-deal.ts';
import type { Card } from './cards.ts';
import type { Bets } from './rules.ts';
import { SURRENDER_RETURN_PERCENT, WAR_SPOTS, war } from './war.ts';

const play = (bets: Bets, moves: string[], shoe: string) =>
  war.play(bets, moves, stacked(shoe.split(' ') as Card[]));

test.each([
  ['hand', 'war', war.returnPercent],
  ['hand', 'surrender', SURRENDER_RETURN_PERCENT],
  ['tie', 'none', WAR_SPOTS.tie.returnPercent],
])('over every deal of six decks, %s with the move %s returns %s', (spot, move, stated) => {
  const bets = { [spot]: 100n };
  const paidLessRaise = everyDeal({ decks: 6, kinds: BY_RANK, depth: 4 }, (draw) => {
    const drawn: number[] = [];
    const first = war.play(bets, [], (bound) => drawn[drawn.push(draw(bound)) - 1]);
    if ('payout' in first) return first.payout;

    const last = war.play(bets, [move], (bound) => drawn.shift() ?? draw(bound));
    return ('payout' in last ? last.payout : 0n) - first.turn.choices[move];
  });

  expect(returnOver(paidLessRaise, (paid) => paid)).toBe(stated);
});

test('a tie waits for the player, and shows none of the war’s cards', () => {
  expect(play({ hand: 10n }, [], '9S 9H AS 2D')).toEqual({
    view: { player: ['9S'], dealer: ['9H'], outcome: 'tie' },
    turn: { choices: { war: 10n, surrender: 0n }, fallback: 'surrender' },
  });
});

test.each([
  ['AS KH', [], 'win', 20n],
  ['2S 3H', [], 'lose', 0n],
  ['2S 3H AS 2D', ['war'], 'lose', 0n],
  ['9S 9H', ['surrender'], 'surrender', 225n],
  ['9S 9H AS 2D', ['war'], 'war-win', 250n],
  ['9S 9H 4S 4D', ['war'], 'war-tie', 260n],
  ['9S 9H 4S 5D', ['war'], 'war-lose', 220n],
])('%s with %j is a %s', (shoe, moves, outcome, payout) => {
  expect(play({ hand: 10n, tie: 20n }, moves, shoe)).toMatchObject({ view: { outcome }, payout });
});
